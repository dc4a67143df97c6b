// Keeps rooms coming and going on a server of its own, and fails unless its memory and descriptors stay flat.
// Usage, after ./run build: node tests/soak/rooms.js [--rooms 500] [--minutes 20]
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { join, startMatch } from "../e2e/support/client.js";
import { footprintOf, metricsWhen, readMetrics, startServer } from "../e2e/support/server.js";

const { values } = parseArgs({ options: { rooms: { type: "string" }, minutes: { type: "string" } } });
const [rooms, minutes] = [Number(values.rooms ?? 500), Number(values.minutes ?? 20)];
assert.ok(rooms >= 1 && minutes >= 4, "--rooms must be at least 1, and --minutes at least 4");

const visitMs = 60_000;
const pieceMs = 1500;
const mostGrowth = 0.05;
const totals = { rooms: 0, rounds: 0, stored: 0 };

/** Runs `work` with a stand-in for a test's context, and then whatever it left to be done after. */
async function scoped(work) {
  const endings = [];
  try {
    return await work({ after: (ending) => endings.unshift(ending) });
  } finally {
    for (const ending of endings) await ending();
  }
}

async function stackUp(player) {
  while (player.room.phase === "playing" && !player.closed) {
    player.play(["left", "right", "cw"][randomInt(3)], "drop");
    await sleep(pieceMs);
  }
}

/** A duel with a spectator, each from a new address. In one of five a player vanishes, and their seat is held. */
async function visit(scope, server, stayMs) {
  const number = totals.rooms++;
  const enter = (fields) => {
    const address = [10, randomInt(256), randomInt(256), randomInt(256)].join(".");
    return join(scope, server, `soak-${number}`, fields, { headers: { "X-Forwarded-For": address } });
  };
  const stay = sleep(stayMs);
  const players = [await enter({ name: "ada" }), await enter({ name: "bob" })];
  const spectator = await enter({ role: "spectator" });
  await startMatch(players);
  if (number % 5 === 4) players[1].socket.terminate();
  await Promise.all(players.map(stackUp));
  const { replay } = await spectator.next("result");
  totals.rounds++;
  if (replay) totals.stored++;
  spectator.send({ type: "chat", text: "gg" });
  await stay;
  players[0].send({ type: "leave" });
}

async function keepVisiting(server, endsAt) {
  await sleep(Math.random() * visitMs);
  while (Date.now() < endsAt) await scoped((scope) => visit(scope, server, visitMs * (0.5 + Math.random())));
}

async function watch(server, endsAt) {
  const samples = [];
  console.log("minute  rooms  connections  descriptors  resident MiB  rounds");
  for (let count = 1; Date.now() < endsAt; count++) {
    await sleep(5000);
    const sample = { ...(await readMetrics(server)), ...footprintOf(server) };
    samples.push(sample);
    if (count % 12 !== 0) continue;
    const cells = [
      count / 12,
      sample.rooms,
      sample.connections,
      sample.descriptors,
      sample.residentMiB.toFixed(1),
      totals.rounds,
    ];
    console.log(cells.map((cell, column) => String(cell).padStart([6, 7, 13, 13, 14, 8][column])).join(""));
  }
  return samples;
}

function meanOfQuarter(samples, quarter, key) {
  const part = samples.slice((samples.length * (quarter - 1)) / 4, (samples.length * quarter) / 4);
  return part.reduce((sum, sample) => sum + sample[key], 0) / part.length;
}

await scoped(async (scope) => {
  const data = await mkdtemp(path.join(tmpdir(), "topout-soak-"));
  scope.after(() => rm(data, { recursive: true }));
  const server = await startServer(scope, { args: ["--data", data, "--trusted-proxies", "127.0.0.1"] });
  const ownDescriptors = async () => {
    const { connections } = await metricsWhen(
      server,
      (now) => now.rooms + now.players + now.spectators === 0 && now.connections === 1,
    );
    return footprintOf(server).descriptors - connections;
  };
  await scoped((first) => visit(first, server, 0)); // SQLite opens two more files at its first write.
  const atStart = await ownDescriptors();

  const endsAt = Date.now() + minutes * 60_000;
  const visitors = Array.from({ length: rooms }, () => keepVisiting(server, endsAt));
  const [samples] = await Promise.all([watch(server, endsAt), ...visitors]);
  const atEnd = await ownDescriptors();

  // The first quarter fills the rooms and the caches.
  const [early, late] = [2, 4].map((quarter) => meanOfQuarter(samples, quarter, "residentMiB"));
  console.log(`${totals.rooms} rooms played ${totals.rounds} rounds, of which ${totals.stored} were stored.`);
  console.log(`Resident: ${early.toFixed(1)} MiB in the second quarter, ${late.toFixed(1)} MiB in the last.`);
  console.log(`Descriptors with nobody connected: ${atStart} before, ${atEnd} after.`);
  assert.ok(meanOfQuarter(samples, 4, "rooms") > 0.9 * rooms, "The rooms were not kept open");
  assert.ok(late <= early * (1 + mostGrowth), "Memory grew");
  assert.equal(atEnd, atStart, "Descriptors leaked");
});
