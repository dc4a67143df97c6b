// The console client: its first screen, its silence while it waits, and what it costs in a duel and in a large room.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { autoplay } from "../e2e/support/autoplayer.js";
import { join } from "../e2e/support/client.js";
import { beginLoad } from "./network.js";
import { startTopout } from "./processes.js";
import { openConsole } from "./pseudo-terminal.js";
import { costOf } from "./timing.js";

const [LEFT, RIGHT, TURN, DROP] = ["\x1b[D", "\x1b[C", "x", " "];
// Three pieces side by side, so that the stack grows slowly.
const KEYS = [
  ...[TURN, TURN, TURN, TURN, LEFT, LEFT, LEFT, DROP],
  ...[TURN, TURN, TURN, TURN, RIGHT, RIGHT, RIGHT, RIGHT, DROP],
  ...[TURN, TURN, TURN, TURN, LEFT, RIGHT, DROP],
];
const KEYS_A_SECOND = 10;

export async function useConsole(scope, { seconds }) {
  const server = await startTopout(scope);
  const rival = await join(scope, server, "main", { name: "bob" });
  const player = await openConsole(scope, `join ${server.url} --name ada`, /Players/);

  await pause(2000); // Until it has measured its ping.
  const bytesBefore = player.bytes();
  await pause(1000 * seconds);
  const idleBytes = player.bytes() - bytesBefore;

  rival.send({ type: "ready", ready: true });
  player.type("\r");
  await rival.until(() => rival.room.phase === "playing");
  scope.after(autoplay(rival));
  const { corePercent } = await costOf(player, async () => {
    for (let press = 0; press < seconds * KEYS_A_SECOND && rival.room.phase === "playing"; press++) {
      player.type(KEYS[press % KEYS.length]);
      await pause(1000 / KEYS_A_SECOND);
    }
  });
  assert.ok(rival.boards.get(1).pieces > 0, "The console's keys locked no piece.");
  return { firstScreenMs: player.firstScreenMs, idleBytes, corePercent };
}

export const watchInConsole = (load, size) => async (scope, options) => {
  const server = await startTopout(scope);
  const finish = await beginLoad(scope, "predicting", server, load, { ...options, seconds: options.seconds + 1 });
  const viewer = await openConsole(scope, `watch ${server.url}/r/room-0`, /\[\?2026l/, size);
  await pause(200);
  const bytesBefore = viewer.bytes();
  const { ms, corePercent } = await costOf(viewer, () => pause(1000 * options.seconds));
  const outputKBs = (viewer.bytes() - bytesBefore) / ms;
  const { underServed } = await finish();
  return { corePercent, outputKBs, underServed };
};
