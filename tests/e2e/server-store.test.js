// Stored rounds, through real sockets and a real disk.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { assertValid, join, startMatch, topOut } from "./support/client.js";
import { program, readBanner, readMetrics, startServer, temporaryFolder } from "./support/server.js";

const sitAlone = (t, server, room, settings) =>
  join(t, server, room, { name: "ada", settings: { seats: 1, ...settings } });

async function playAlone(t, server, room, settings) {
  const player = await sitAlone(t, server, room, settings);
  await startMatch([player]);
  topOut(player);
  return { player, id: (await player.next("result")).replay };
}

const statusOf = async (server, route) => (await fetch(server.url + route, { method: "HEAD" })).status;

describe("the store", { concurrency: true }, () => {
  test("rounds outlast a restart, and only those of open rooms are listed", async (t) => {
    const args = ["--data", temporaryFolder()];
    const before = await startServer(t, { args });
    const [open, ...hidden] = await Promise.all([
      playAlone(t, before, "open"),
      playAlone(t, before, "unlisted", { listed: false }),
      playAlone(t, before, "locked", { password: "sesame" }),
    ]);
    await before.stop();

    const server = await startServer(t, { args });
    const listed = async (query) => {
      const history = await (await fetch(`${server.url}/api/history${query}`)).json();
      assertValid("History", history);
      return history.rounds.map((round) => round.id);
    };
    assert.deepEqual(await listed(""), [open.id]);
    assert.deepEqual(await listed("?x=1&room=OPEN"), [open.id]);
    assert.deepEqual(await listed("?room=locked"), []);
    assert.deepEqual(await listed(`?before=${open.id}`), []);
    for (const { id } of [open, ...hidden]) assert.equal(await statusOf(server, `/api/replays/${id}`), 200);
    assert.equal(await statusOf(server, `/api/replays/${open.id.slice(1)}`), 404);
    assert.equal(await statusOf(server, "/api/history?room=a%20b"), 400);
  });

  test("play goes on when rounds cannot be stored, and the players and the log are told", async (t) => {
    const blocked = path.join(temporaryFolder(), "file");
    writeFileSync(blocked, "");
    const server = await startServer(t, { args: ["--data", blocked] });
    const { player, id } = await playAlone(t, server, "club");
    assert.equal(id, null);
    assert.match((await player.next("notice")).message, /was not stored, as the server cannot write/);
    await server.logs(/room club was not stored/);
    assert.equal((await readMetrics(server)).rounds_not_stored_total, 1);
    assert.equal(await statusOf(server, "/api/history"), 503);
  });

  test("a data folder that cannot be searched for a config file stops the start", async (t) => {
    const loop = path.join(temporaryFolder(), "loop");
    symlinkSync(loop, loop);
    await assert.rejects(startServer(t, { args: ["--data", loop] }), /Cannot look for .*config\.toml/);
  });

  // Each life takes the 3 s of a countdown, so several stores are tried side by side.
  const kills = Number(process.env.KILLS ?? 2);
  const stores = Math.min(kills, 5);
  test(`${kills} kills at random moments lose no announced round`, async (t) => {
    const counts = await Promise.all(Array.from({ length: stores }, () => killAgainAndAgain(t, kills / stores)));
    const [announced, cutShort] = [0, 1].map((index) => counts.reduce((sum, each) => sum + each[index], 0));
    t.diagnostic(`${announced} rounds announced; ${cutShort} lives ended with results outstanding`);
    assert.ok(announced > 0);
  });
});

const roomsUnderLoad = 40;

/** Gives the ids that were announced before the server died. */
async function liveAndDie(t, data, whileStarting) {
  const args = ["--port", "0", "--threads", "2", "--max-per-address", "0", "--data", data];
  const child = spawn(program("topout-server"), args, { stdio: ["ignore", "pipe", "ignore"] });
  const died = once(child, "close");
  const kill = () => child.kill("SIGKILL");
  t.after(kill);
  const ids = [];
  if (whileStarting) {
    await setTimeout(Math.random() * 30).then(kill);
  } else {
    const server = await readBanner(child.stdout);
    const players = await Promise.all(
      Array.from({ length: roomsUnderLoad }, (_, room) => sitAlone(t, server, `room-${room}`)),
    );
    await startMatch(players);
    const results = players.map(async (player) => ids.push((await player.next("result")).replay));
    const settled = Promise.allSettled(results);
    // Some rounds are announced, and the kill falls among the writes of the rest.
    const early = players.splice(0, 1 + Math.floor((Math.random() * roomsUnderLoad) / 2));
    early.forEach(topOut);
    await results[0];
    players.forEach(topOut);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 10);
    kill();
    await settled;
  }
  assert.deepEqual(await died, [null, "SIGKILL"]);
  return ids.filter(Boolean);
}

async function killAgainAndAgain(t, times) {
  const data = temporaryFolder();
  const announced = [];
  let cutShort = 0;
  for (let life = 1; life <= times; life++) {
    const ids = await liveAndDie(t, data, times > 1 && life % 10 === 1);
    announced.push(...ids);
    cutShort += Number(ids.length > 0 && ids.length < roomsUnderLoad);
  }
  const server = await startServer(t, { args: ["--data", data, "--max-per-address", "0"] });
  for (const id of announced) assert.equal((await (await fetch(`${server.url}/api/replays/${id}`)).json()).version, 1);
  assert.doesNotMatch(server.log(), /warning/);
  return [announced.length, cutShort];
}
