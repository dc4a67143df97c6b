// The console client, played in real terminals against the real server.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { pipeline } from "node:stream";
import { test } from "node:test";
import { program, startServer } from "./support/server.js";
import { openTerminal } from "./support/terminal.js";

const topout = (t, args, options) => openTerminal(t, [program("topout"), ...args], options);
const DROP_TO_THE_TOP = Array(40).fill("Space");
const OWN_PIECE_LOCKED = /^[^│\n]*│[^│\n]*█.*\n *╰/m;
const CLOCK_RUNNING = /0:0[1-9]/;

async function join(t, server, name, flags = [], options = {}) {
  const terminal = await topout(t, ["join", `127.0.0.1:${server.port}/club`, "--name", name, ...flags], options);
  await terminal.waitFor("Players");
  return terminal;
}

test("two players chat and play a duel that a third watches", async (t) => {
  const server = await startServer(t);
  const ada = await join(t, server, "ada");
  const bob = await join(t, server, "bob");
  const watcher = await topout(t, ["watch", `http://127.0.0.1:${server.port}/r/Club/?from=chat`]);
  await watcher.waitFor("Room club");

  await ada.enter("tgood luck 日本");
  await bob.waitFor("ada: good luck 日本");
  await Promise.all([ada.press("Enter"), bob.press("Enter")]);
  await bob.waitFor(CLOCK_RUNNING);
  await bob.press(...DROP_TO_THE_TOP);
  for (const terminal of [ada, bob, watcher]) await terminal.waitFor(/ada wins[^]*1 ada[^]*2 bob/);
});

test("quitting gives the seat up at once", async (t) => {
  const server = await startServer(t);
  const ada = await join(t, server, "ada");
  const bob = await join(t, server, "bob");
  await Promise.all([ada.press("Enter"), bob.press("Enter")]);
  await bob.waitFor(CLOCK_RUNNING);

  await bob.press("C-c");
  assert.deepEqual(await bob.exited(), { status: 0, output: "" });
  await ada.waitFor("ada wins", { timeout: 10_000 });
});

test("a solo game has a room of its own, a pause and a fresh start", async (t) => {
  const server = await startServer(t);
  const ada = await topout(t, ["join", `127.0.0.1:${server.port}`, "--seats", "1", "--mode", "sprint"]);
  await ada.waitFor(/Watch +http:\S+\/r\/solo-\w+/);
  await ada.press("Enter");
  await ada.waitFor(/0:0[1-9][^]*0\/40/);

  await ada.press("Escape");
  await ada.waitFor("PAUSED");
  await ada.press("Escape");
  await ada.waitFor("Esc pause");
  await ada.press(...DROP_TO_THE_TOP);
  await ada.waitFor("Enter play again");
  await ada.press("Enter");
  await ada.waitFor(/0:00[^]*Esc pause/);
});

test("the host runs the room from the chat line", async (t) => {
  const server = await startServer(t);
  const ada = await join(t, server, "ada");
  const bob = await join(t, server, "bob");

  await ada.enter("/rules space");
  await ada.enter("/handicap 50 bob");
  await bob.waitFor(/rules +space[^]*bob .* 50\/100%/);
  await bob.enter("/seats 4");
  await bob.waitFor(/\* .*host/);
  await bob.press("w");
  await ada.waitFor("1 watching");
  await ada.enter("/kick bob");
  assert.equal((await bob.exited()).status, 1);
});

test("a locked room needs its password", async (t) => {
  const server = await startServer(t);
  await join(t, server, "ada", ["--password", "sesame"]);
  const stranger = await topout(t, ["join", `127.0.0.1:${server.port}/club`]);
  assert.match((await stranger.exited()).output, /^topout: .*--password.*$/);
  const bob = await join(t, server, "bob", [], { env: { TOPOUT_PASSWORD: "sesame" } });
  await bob.waitFor("Players 2/8");
});

test("a password that locks nothing is said to", async (t) => {
  const server = await startServer(t);
  const ada = await topout(t, ["join", `127.0.0.1:${server.port}`, "--password", "sesame"]);
  await ada.waitFor("Room main is not locked");
  await join(t, server, "bob");
  await (await join(t, server, "cy", ["--password", "sesame"])).waitFor("Room club is not locked");
});

test("moves are predicted, unless --thin leaves them to the server", async (t) => {
  const server = await startServer(t);
  const uplinks = [];
  const proxy = net.createServer((outside) => {
    const inside = net.connect(server.port, "127.0.0.1");
    pipeline(outside, inside, outside, () => {});
    uplinks.push(inside);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  const [ada, bob] = [await join(t, proxy.address(), "ada"), await join(t, proxy.address(), "bob", ["--thin"])];
  await Promise.all([ada.press("n", "Enter"), bob.press("n", "Enter")]);
  await ada.waitFor(/0:0[1-9][^]*\d+ ms 0 misses/);
  await bob.waitFor(/0:0[1-9][^]*\d+ ms thin/);

  for (const uplink of uplinks) uplink.cork();
  await ada.press("Space");
  await ada.waitFor(OWN_PIECE_LOCKED);
  await bob.press("Space", "n");
  assert.doesNotMatch(await bob.waitFor(/^(?![^]*thin)/), OWN_PIECE_LOCKED);
  for (const uplink of uplinks) uplink.uncork();
  await bob.waitFor(OWN_PIECE_LOCKED);
});

test("rooms lists who is where", async (t) => {
  const server = await startServer(t);
  await join(t, server, "ada", ["--rules", "league", "--seats", "4"]);
  const { status, output } = await (await topout(t, ["rooms", `127.0.0.1:${server.port}`])).exited();
  assert.equal(status, 0);
  assert.match(output, /^club +league +waiting +1\/4 +0 +ada$/m);
});
