// `topout replay`, on files.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import test from "node:test";
import { fixture, verify } from "./support/replay.js";
import { program } from "./support/server.js";
import { makeProfile, openTerminal } from "./support/terminal.js";

test("--verify passes a true replay, and says what it holds", async () => {
  const { status, output } = await verify(fixture("v1"));
  assert.equal(status, 0, output);
  assert.match(
    output,
    /^Verified: 98 attacks .*\nTeam 1 wins the round \(room club, league \(house\), 4 players, 2:01,/,
  );
  assert.equal((await verify(fixture("ten-minutes"))).status, 0);
});

test("--verify says what is wrong with any other file, with status 1", async (t) => {
  const file = path.join((await makeProfile(t)).XDG_STATE_HOME, "my replay.json");
  assert.deepEqual(await verify(file), { status: 1, output: `topout: ${file}: No such file or directory\n` });

  const text = await readFile(fixture("v1"), "utf8");
  const replay = JSON.parse(text);
  const renamed = replay.players.map((player) => ({ ...player, name: `\x1b[2J${player.name}` }));
  for (const [content, complaint] of [
    [text.slice(0, -100), /cut short/],
    [JSON.stringify({ ...replay, version: 2 }), /newer Topout/],
    [JSON.stringify({ ...replay, log: undefined }), /damaged: log is missing/],
    [
      JSON.stringify({ ...replay, players: renamed, result: { ...replay.result, winners: [1] } }, null, 2),
      /the win is recorded for \uFFFD\[2Jbob, but/,
    ],
    ["<!doctype html>", /not a Topout replay/],
  ]) {
    await writeFile(file, content);
    const { status, output } = await verify(file);
    assert.match(output, complaint);
    assert.equal(status, 1);
  }
});

test("the console viewer plays, pauses, seeks, and gives the terminal back", async (t) => {
  const terminal = await openTerminal(t, [program("topout"), "replay", fixture("v1")]);
  await terminal.waitFor(/▸ 0:0[1-9]\/2:01/);
  await terminal.press("Space", "5", "+");
  const halfway = await terminal.waitFor("|| 1:00/2:01 2×");
  await terminal.press("End");
  await terminal.waitFor("Team 1 wins the round");
  await terminal.press("5");
  await terminal.waitFor(halfway);
  await terminal.press("q");
  assert.equal((await terminal.exited()).status, 0);
  assert.ok(await terminal.isRestored());
});
