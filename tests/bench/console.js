// The console client on a pseudo-terminal: its first screen, its silence while it waits, and its CPU in a duel.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { autoplay } from "../e2e/support/autoplayer.js";
import { join } from "../e2e/support/client.js";
import { program } from "../e2e/support/server.js";
import { makeProfile } from "../e2e/support/terminal.js";
import { startTopout } from "./processes.js";

const [LEFT, RIGHT, TURN, DROP] = ["\x1b[D", "\x1b[C", "x", " "];
// Three pieces side by side, so that the stack grows slowly.
const KEYS = [
  ...[TURN, TURN, TURN, TURN, LEFT, LEFT, LEFT, DROP],
  ...[TURN, TURN, TURN, TURN, RIGHT, RIGHT, RIGHT, RIGHT, DROP],
  ...[TURN, TURN, TURN, TURN, LEFT, RIGHT, DROP],
];
const KEYS_A_SECOND = 10;

function cpuSecondsOf(pid) {
  const nanoseconds = (thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e9;
}

/** `script` makes the terminal. The clock starts when the shell in it is about to become the client. */
async function openConsole(scope, port) {
  const command = `stty cols 120 rows 40; echo "pid $$;"; read -r _; exec "$TOPOUT" join 127.0.0.1:${port} --name ada`;
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", LC_ALL: "C.UTF-8", TOPOUT: program("topout") };
  const child = spawn("script", ["--quiet", "--command", command, "/dev/null"], {
    env: { ...env, ...(await makeProfile(scope)) },
  });
  const closed = once(child, "close");
  scope.after(() => {
    child.stdin.end("q");
    child.kill();
    return closed;
  });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => (output += chunk));
  const shown = async (pattern) => {
    const signal = AbortSignal.timeout(10_000);
    while (!pattern.test(output)) await once(child.stdout, "data", { signal });
    return pattern.exec(output);
  };

  const [, pid] = await shown(/pid (\d+);/);
  const start = performance.now();
  child.stdin.write("\n");
  await shown(/Players/);
  const firstScreenMs = performance.now() - start;
  return { pid, firstScreenMs, type: (key) => child.stdin.write(key), bytes: () => Buffer.byteLength(output) };
}

export async function useConsole(scope, { seconds }) {
  const server = await startTopout(scope);
  const rival = await join(scope, server, "main", { name: "bob" });
  const { pid, firstScreenMs, type, bytes } = await openConsole(scope, server.port);

  await pause(2000); // Until it has measured its ping.
  const bytesBefore = bytes();
  await pause(1000 * seconds);
  const idleBytes = bytes() - bytesBefore;

  rival.send({ type: "ready", ready: true });
  type("\r");
  await rival.until(() => rival.room.phase === "playing");
  scope.after(autoplay(rival));
  const [start, cpuBefore] = [performance.now(), cpuSecondsOf(pid)];
  for (let press = 0; press < seconds * KEYS_A_SECOND && rival.room.phase === "playing"; press++) {
    type(KEYS[press % KEYS.length]);
    await pause(1000 / KEYS_A_SECOND);
  }
  const corePercent = (100 * (cpuSecondsOf(pid) - cpuBefore)) / ((performance.now() - start) / 1000);
  assert.ok(rival.boards.get(1).pieces > 0, "The console's keys locked no piece.");
  return { firstScreenMs, idleBytes, corePercent };
}
