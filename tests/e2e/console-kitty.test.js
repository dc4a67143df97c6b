// The console client in a terminal that reports each key's press and release.
import assert from "node:assert/strict";
import { test } from "node:test";
import { join } from "./support/client.js";
import { openKitty } from "./support/kitty.js";
import { program, startServer } from "./support/server.js";

const joinCommand = (server) => [program("topout"), "join", `127.0.0.1:${server.port}/club`, "--name", "ada"];

/** Starts a duel in which the player in kitty has seat 1. Pieces fall five rows a second, and rest for ten seconds. */
async function startDuel(t, options) {
  const server = await startServer(t);
  const bob = await join(t, server, "club", {
    name: "bob",
    settings: { rules: { row_ms: [200], lock_delay_ticks: 600 } },
  });
  const kitty = await openKitty(t, joinCommand(server), options);
  await kitty.waitFor("Players");
  bob.send({ type: "ready", ready: true });
  await kitty.xdotool("key", "Return");
  await bob.until(() => bob.room.phase === "playing");

  const board = () => bob.boards.get(1);
  const columns = ({ kind, rot, x } = board().piece) => bob.room.rules.shapes[kind][rot].map(([dx]) => x + dx);
  const fall = (rows, { y } = board().piece) => bob.until(() => board().piece.y <= y - rows);
  await fall(1); // The client's own clock has started too.
  return { kitty, bob, board, columns, fall };
}

test("keys are held and released", async (t) => {
  const { kitty, bob, board, columns, fall } = await startDuel(t);

  await t.test("a slide goes on through a turn", async () => {
    await kitty.xdotool("keydown", "Left", "key", "a");
    await bob.until(() => board().piece.rot === 2 && columns().includes(0));
  });

  await t.test("the newest direction wins, and the older resumes", async () => {
    await kitty.xdotool("keydown", "Right");
    await bob.until(() => columns().includes(9));
    await kitty.xdotool("keyup", "Right");
    await bob.until(() => columns().includes(0));
    await kitty.xdotool("keyup", "Left");
  });

  await t.test("a held Space drops one piece", async () => {
    await kitty.xdotool("keydown", "space");
    await bob.until(() => board().pieces > 0);
    await fall(6);
    await kitty.xdotool("keyup", "space");
    assert.equal(board().pieces, 1);
  });

  await t.test("a key that is let go in another window does not stay down", async () => {
    await kitty.xdotool("keydown", "Right");
    await bob.until(() => columns().includes(9));
    await kitty.blur();
    await kitty.xdotool("keyup", "Right");
    await kitty.focus();
    await kitty.xdotool("key", "space");
    await bob.until(() => board().pieces === 2);
    await fall(3);
    assert.equal(board().piece.x, 4);
  });

  await t.test("chat takes capitals and signs, and Ctrl-C quits", async () => {
    await kitty.enter("tGood game?");
    assert.equal((await bob.next("chat")).text, "Good game?");
    await kitty.xdotool("key", "ctrl+c");
    assert.deepEqual((await bob.next("result")).winners, [0]);
  });
});

test("on AZERTY, keys play by their position", async (t) => {
  const { kitty, bob, board } = await startDuel(t, { layout: "fr" });
  await kitty.xdotool("key", "w", "key", "q");
  await bob.until(() => board().piece.rot === 1);
});

test("the shell gets plain keys, and no stray ones, after Ctrl-Z, quitting and a signal", async (t) => {
  const server = await startServer(t);
  const kitty = await openKitty(t, ["env", "PS1=prompt>", `GAME=${joinCommand(server).join(" ")}`, "sh", "-i"]);
  const assertShellWorks = async () => {
    await kitty.waitFor("prompt>");
    await kitty.enter("echo $((6 * 7))nd");
    await kitty.waitFor("42nd");
  };
  await kitty.waitFor("prompt>");

  await kitty.enter("$GAME");
  await kitty.waitFor("Players");
  await kitty.xdotool("key", "ctrl+z");
  await assertShellWorks();

  await kitty.enter("fg");
  await kitty.waitFor("Players");
  await kitty.xdotool("key", "q");
  await assertShellWorks();

  await kitty.enter("sh -c 'echo pid$$; exec $GAME'");
  process.kill(Number(/pid(\d+)/.exec(await kitty.waitFor("Players"))[1]), "SIGTERM");
  await assertShellWorks();
});
