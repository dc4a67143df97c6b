// The console client takes its seat back, and nobody else's.
import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { join } from "./support/client.js";
import { startDelayProxy } from "./support/delay.js";
import { program, startServer } from "./support/server.js";
import { makeProfile, openTerminal } from "./support/terminal.js";

const CLOCK_RUNNING = /0:0[1-9]/;
const TWO_ON_THE_FLOOR = /█.*\n.*█.*\n *╰/;

const joinAsAda = (t, { port }, env, { room = "club", flags = [] } = {}) =>
  openTerminal(t, [program("topout"), "join", `127.0.0.1:${port}/${room}`, "--name", "ada", ...flags], { env });

/** Starts a duel against a bare client, in which ada, in seat 1, has dropped a piece. */
async function startDuel(t, server, entrance, env) {
  const bob = await join(t, server, "club", { name: "bob" });
  const ada = await joinAsAda(t, entrance, env);
  await ada.waitFor("Players 2/8");
  bob.send({ type: "ready", ready: true });
  await ada.press("Enter");
  await ada.waitFor(CLOCK_RUNNING);
  await ada.press("Space");
  await bob.until(() => bob.boards.get(1)?.pieces === 1);
  return { ada, bob, isAway: () => !bob.room.players[1].connected };
}

async function assertPlaysOn(ada, bob) {
  await ada.press("Space");
  await bob.until(() => bob.boards.get(1).pieces === 2);
  await ada.waitFor(TWO_ON_THE_FLOOR);
  // Changes to the room are merged, so they may come after the boards.
  await bob.until(() => bob.room.players[1].connected);
  assert.deepEqual(
    bob.room.players.map(({ name, connected }) => [name, connected]),
    [
      ["bob", true],
      ["ada", true],
    ],
  );
}

test("a client that was killed gets its seat and board back", async (t) => {
  const [server, profile] = [await startServer(t), await makeProfile(t)];
  const { ada, bob, isAway } = await startDuel(t, server, server, profile);
  const watcher = await openTerminal(t, [program("topout"), "watch", `127.0.0.1:${server.port}/club`], {
    env: profile,
  });

  await ada.signal("SIGKILL");
  await Promise.all([bob.until(isAway), watcher.waitFor("AWAY")]);
  const restarted = await joinAsAda(t, server, profile);
  await restarted.waitFor("Space drop");
  await assertPlaysOn(restarted, bob);

  await restarted.press("q");
  assert.deepEqual((await bob.next("result")).winners, [0]);
  await restarted.exited();
  assert.deepEqual(await readdir(path.join(profile.XDG_STATE_HOME, "topout/seats")), []);
});

test("a killed solo game is found again without its room's name", async (t) => {
  const [server, profile] = [await startServer(t), await makeProfile(t)];
  const solo = { room: "", flags: ["--mode", "sprint"] };
  const ada = await joinAsAda(t, server, profile, solo);
  await ada.waitFor("Enter start");
  await ada.press("Enter");
  await ada.waitFor(CLOCK_RUNNING);
  await ada.signal("SIGKILL");
  await ada.exited();
  await (await joinAsAda(t, server, profile, solo)).waitFor("0/40");
});

test("a cut connection is made again, mid-round", async (t) => {
  const server = await startServer(t);
  const proxy = await startDelayProxy(t, server, { roundTripMs: 400 });
  const { ada, bob, isAway } = await startDuel(t, server, proxy);

  proxy.cut();
  await Promise.all([ada.waitFor("Reconnecting"), bob.until(isAway)]);
  await ada.waitFor(/^(?![^]*Reconnecting)[^]*Space drop/);
  await assertPlaysOn(ada, bob);
});

test("a seat that was freed meanwhile is taken afresh", async (t) => {
  const [server, profile] = [await startServer(t), await makeProfile(t)];
  const host = await join(t, server, "club", { name: "bob" });
  const killed = await joinAsAda(t, server, profile);
  await killed.waitFor("Players 2/8");
  await killed.signal("SIGKILL");
  await host.until(() => host.room.players[1]?.connected === false);
  host.send({ type: "kick", name: "ada" });
  await host.until(() => host.room.players.length === 1);
  await (await joinAsAda(t, server, profile)).waitFor("Players 2/8");
});

test("two terminals of one person get a seat each", async (t) => {
  const [server, profile] = [await startServer(t), await makeProfile(t)];
  const { ada, bob } = await startDuel(t, server, server, profile);

  await joinAsAda(t, server, profile);
  await bob.until(() => bob.room.players[2]?.name === "ada 2");
  await ada.press("Space");
  await bob.until(() => bob.boards.get(1).pieces === 2);
});
