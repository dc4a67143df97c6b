// Whole games over real sockets.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { autoplay } from "./support/autoplayer.js";
import { join, startMatch, topOut } from "./support/client.js";
import { repository, startServer } from "./support/server.js";

async function fill(t, server, room, count, settings) {
  const players = [];
  while (players.length < count) players.push(await join(t, server, room, { name: `p${players.length}`, settings }));
  return players;
}

describe("games", { concurrency: true }, () => {
  test("the client on the protocol page plays a round", async (t) => {
    const { port } = await startServer(t);
    const [, source] = /```js\n([^]*?)```/.exec(readFileSync(path.join(repository, "docs/protocol.md"), "utf8"));
    const outputs = ["ada", "bob"].map((name) => {
      const args = ["--input-type=module", "-", `ws://127.0.0.1:${port}/ws/main`, name];
      const client = spawn(process.execPath, args, { cwd: path.join(repository, "tests"), timeout: 90_000 });
      client.stdin.end(source);
      return text(client.stdout);
    });
    const [first, second] = await Promise.all(outputs);
    assert.match(first, /(ada|bob) wins the match|ends in a draw/);
    assert.equal(second, first);
  });

  test("in a 2v2, garbage crosses only between the teams, and a team wins together", async (t) => {
    const server = await startServer(t);
    const rules = { clear_attack: [1, 1, 2, 4] };
    const players = await fill(t, server, "teams", 4, { teams: 2, rules });
    const [attacker, rival, teammate, otherRival] = players;
    await startMatch(players);
    const stop = autoplay(attacker, { piecesPerSecond: 20 });
    await attacker.until(() => [1, 3].every((seat) => attacker.boards.get(seat).incoming > 0));
    stop();
    assert.equal(attacker.boards.get(2).incoming, 0);

    for (const loser of [teammate, rival, otherRival]) topOut(loser);
    const result = await rival.next("result");
    assert.deepEqual([result.winners, result.headline], [[0, 2], "Team 1 wins the match"]);
  });

  test("forty players from one address play a round on the default limits", async (t) => {
    const server = await startServer(t);
    const players = await fill(t, server, "class", 40, { seats: 40 });
    const teacher = await join(t, server, "class", { role: "spectator" });
    await startMatch(players);
    for (const player of players) player.play("left_wall", "drop");
    await teacher.until(() => [...teacher.boards.values()].filter((board) => board.pieces > 0).length === 40);

    for (const loser of players.slice(1)) topOut(loser);
    for (const member of [...players, teacher]) {
      const { winners, standings } = await member.next("result");
      assert.deepEqual([winners, standings.length], [[0], 40]);
    }
  });

  test("rooms on different workers play side by side", async (t) => {
    const server = await startServer(t, { args: ["--max-per-address", "0"] });
    const rooms = ["a", "b", "c", "d", "e", "f"];
    const results = rooms.map(async (room) => {
      const players = await fill(t, server, room, 2);
      await startMatch(players);
      await fetch(`${server.url}/api/rooms`);
      topOut(players[0]);
      return (await players[0].next("result")).winners;
    });
    assert.deepEqual(await Promise.all(results), Array(rooms.length).fill([1]));
  });
});
