// A duel goes on, move for move, while other clients of the same worker misbehave.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import net from "node:net";
import { describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { join, startMatch, topOut } from "./support/client.js";
import { footprintOf, metricsWhen, program, readMetrics, startServer } from "./support/server.js";

const descriptors = 150;
const times = (count, make) => Array.from({ length: count }, make);

/** Two players and a spectator. Pieces do not fall by themselves, so the boards follow from the inputs alone. */
async function startDuel(t, server) {
  const settings = { rules: { preset: "modern", row_ms: [60_000] } };
  const players = [
    await join(t, server, "duel", { name: "ada", settings }),
    await join(t, server, "duel", { name: "bob" }),
  ];
  const spectator = await join(t, server, "duel", { role: "spectator" });
  await startMatch(players);
  let pieces = 0;

  async function bothPlay(...actions) {
    for (const player of players) player.play(...actions);
    await Promise.all(players.map((player) => player.until(() => player.board.ack === player.seq)));
  }

  return {
    /** Has every move answered for as long as `trouble` lasts, then locks a piece and checks what everyone sees. */
    async outlast(trouble) {
      let over = false;
      const ended = trouble.finally(() => (over = true));
      const playing = async () => {
        for (let moves = 0; moves < 2000 && !over; moves++) {
          await bothPlay(moves % 2 ? "left" : "right");
          await setTimeout(15); // Within the budget for messages.
        }
      };
      await Promise.all([ended, playing()]);
      await bothPlay(pieces++ % 2 ? "left_wall" : "right_wall", "drop");
      await spectator.until(() => [...spectator.boards.values()].every((board) => board.pieces === pieces));
      const { rows } = players[0].board;
      assert.equal(rows.join("").replaceAll(".", "").length, 4 * pieces);
      for (const board of [players[1].board, ...spectator.boards.values()]) assert.deepEqual(board.rows, rows);
    },
    async finish() {
      topOut(players[1]);
      for (const member of [...players, spectator]) assert.deepEqual((await member.next("result")).winners, [0]);
    },
  };
}

function openRaw(t, { port }, bytes) {
  const socket = net.connect(port, "127.0.0.1").on("error", () => socket.destroy());
  t.after(() => socket.destroy());
  socket.write(bytes);
  return socket;
}

async function stopReading(t, server) {
  openRaw(t, server, "GET /assets/room.js HTTP/1.1\r\n\r\n".repeat(2000)); // Over 100 MiB of answers.
  const deaf = await join(t, server, "duel", { role: "spectator" });
  deaf.socket.pause();
  // Each of these is answered with the long list of keys.
  const mistake = JSON.stringify({ type: "configure", settings: { rules: { x: 1 } } });
  for (let count = 0; count < 2500; count++) deaf.socket.send(mistake, () => {});
  await metricsWhen(server, (now) => now['drops_total{cause="slow_reader"}'] === 1 && now.spectators === 1);
}

async function flood(t, server) {
  const flooder = await join(t, server, "duel", { role: "spectator" });
  for (let count = 0; count < 20_000; count++) flooder.socket.send('{"type":"ping","sent":0}', () => {});
  await metricsWhen(server, (now) => now['refusals_total{code="too_fast"}'] === 1 && now.spectators === 1);
}

/** Opens more connections than the server has descriptors, and leaves half a request on each. */
async function useUpDescriptors(t, server) {
  const sockets = times(2 * descriptors, () => openRaw(t, server, "GET / HTT").resume());
  await Promise.all(sockets.map((socket) => new Promise((resolve) => socket.on("close", resolve))));
  const counted = await readMetrics(server);
  assert.ok(counted['drops_total{cause="late_request"}'] > 0 && counted['drops_total{cause="no_descriptor"}'] > 0);
  assert.doesNotMatch(server.log(), /Cannot accept/);
}

describe("under siege", { concurrency: true }, () => {
  test("a duel stays correct while others stop reading, flood, and use up the descriptors", async (t) => {
    const args = ["--threads", "1", "--greeting-seconds", "3", "--max-send-queue-kib", "256"];
    // ASan would keep freed memory, and count it.
    const server = await startServer(t, { args, descriptors, env: { ASAN_OPTIONS: "quarantine_size_mb=1" } });
    const duel = await startDuel(t, server);
    const before = footprintOf(server);
    for (const trouble of [stopReading, flood, useUpDescriptors]) {
      await duel.outlast(trouble(t, server));
      const grown = footprintOf(server).residentMiB - before.residentMiB;
      assert.ok(grown < 48, `The server grew by ${grown} MiB after ${trouble.name}`);
    }
    await join(t, server, "duel", { role: "spectator" });
    await duel.finish();
  });

  const skip =
    readFileSync(program("topout-server")).includes("__ubsan_handle_dynamic_type") && "UBSan needs descriptors";
  test("with no descriptor left at all, the server plays on and later accepts again", { skip }, async (t) => {
    const server = await startServer(t, { descriptors });
    const duel = await startDuel(t, server);
    const allow = (count) => execFileSync("prlimit", [`--pid=${server.pid}`, `--nofile=${count}:`]);
    allow(3);
    const waiting = openRaw(t, server, "GET /healthz HTTP/1.0\r\n\r\n");
    await duel.outlast(server.logs(/Cannot accept a connection/));
    allow(descriptors);
    assert.match(String(await once(waiting, "data")), /200 OK/);
    await duel.finish();
  });
});
