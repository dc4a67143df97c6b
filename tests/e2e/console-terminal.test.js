// The console client leaves a terminal as it found it, and suits the one that it finds.
import assert from "node:assert/strict";
import { constants } from "node:os";
import { test } from "node:test";
import { program, startServer } from "./support/server.js";
import { openTerminal } from "./support/terminal.js";

const joinCommand = (server) => [program("topout"), "join", `127.0.0.1:${server.port}`];

async function openLobby(t, server, options) {
  const terminal = await openTerminal(t, joinCommand(server), options);
  await terminal.waitFor("? help");
  assert.equal(await terminal.isRestored(), false);
  return terminal;
}

test("quitting restores the terminal", async (t) => {
  const terminal = await openLobby(t, await startServer(t));
  await terminal.press("q");
  assert.equal((await terminal.exited()).status, 0);
  assert.ok(await terminal.isRestored());
});

test("every fatal signal restores the terminal", async (t) => {
  const server = await startServer(t);
  for (const signal of ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGABRT", "SIGSEGV", "SIGUSR1"]) {
    await t.test(signal, async (t) => {
      const terminal = await openLobby(t, server, { env: { ASAN_OPTIONS: "handle_segv=0" } });
      await terminal.signal(signal);
      assert.equal((await terminal.exited()).status, 128 + constants.signals[signal]);
      assert.ok(await terminal.isRestored());
    });
  }
});

test("Ctrl-Z gives the terminal to the shell, and fg takes it back", async (t) => {
  const server = await startServer(t);
  const terminal = await openTerminal(t, ["sh", "-i"]);
  await terminal.enter(joinCommand(server).join(" "));
  await terminal.waitFor("? help");

  await terminal.press("C-z");
  await terminal.waitFor("Stopped");
  assert.ok(await terminal.isRestored());

  await terminal.enter("fg");
  await terminal.waitFor("? help");
  await terminal.press("?");
  await terminal.waitFor("turn clockwise");
});

test("a small window is told what is needed, and the game carries on when it grows", async (t) => {
  const terminal = await openTerminal(t, joinCommand(await startServer(t)), { width: 60, height: 20 });
  await terminal.waitFor("needs 80x24, and this window is 60x20");
  await terminal.resize(100, 30);
  await terminal.waitFor("Players 1/8");
});

test("NO_COLOR in the C locale gives plain ASCII", async (t) => {
  const terminal = await openLobby(t, await startServer(t), { env: { NO_COLOR: "1", LC_ALL: "C" } });
  assert.match(await terminal.text(), /^[ -~\n]+$/);
  assert.doesNotMatch(await terminal.text({ colors: true }), /\[[34]8;/);
});
