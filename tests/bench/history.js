// Reads pages of a long history while games are played, and has large old rounds deleted.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { readMetrics, temporaryFolder } from "../e2e/support/server.js";
import { beginLoad, tickLateness } from "./network.js";
import { scoped, startTopout } from "./processes.js";
import { median } from "./table.js";

const ROUNDS = 100_000;
const ROOMS = 200;

// One round in ten is hidden. A stand-in for the replay gives each round a page of the file, as a real one does.
const fill = (rounds, replayBytes) => `
  PRAGMA journal_mode = OFF;
  WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${rounds})
  INSERT INTO rounds (id, room, listed, finished_at, rules, ticks, players, names, headline, replay)
  SELECT printf('%022d', n), 'club-' || (n % ${ROOMS}), n / ${ROOMS} % 10 < 9, n, 'modern',
    5400, 2, 'ada' || char(10) || 'bob', 'ada wins', printf('%.${replayBytes}c', ' ')
  FROM numbers`;

async function filledFolder(scope, rounds, replayBytes) {
  const folder = temporaryFolder();
  scope.after(() => rmSync(folder, { recursive: true }));
  await scoped((brief) => startTopout(brief, ["--data", folder])); // It makes the tables.
  execFileSync("sqlite3", [path.join(folder, "rounds.sqlite"), fill(rounds, replayBytes)]);
  return folder;
}

/** The newest pages and ones from all over the history, of every room and of one. */
function queryOf(count, seed) {
  const before = `before=${String(ROUNDS / 50 + (((count + seed) * 7919) % (ROUNDS - ROUNDS / 50))).padStart(22, "0")}`;
  const room = `room=club-${count % ROOMS}`;
  return ["", before, room, `${room}&${before}`][count % 4];
}

export const readHistory = (load) => async (scope, options) => {
  const server = await startTopout(scope, ["--data", await filledFolder(scope, ROUNDS, 2100)]);
  const finish = await beginLoad(scope, "thin", server, load, options);
  const before = await readMetrics(server);
  const times = [];
  for (const end = performance.now() + 1000 * options.seconds; performance.now() < end; await pause(10)) {
    const start = performance.now();
    const response = await fetch(`${server.url}/api/history?${queryOf(times.length, options.seed)}`);
    const text = await response.text();
    times.push(performance.now() - start);
    assert.ok(response.ok && JSON.parse(text).rounds.length > 0, `${response.url} gave ${text}`);
  }
  const latestTick = tickLateness(before, await readMetrics(server), 1);
  const { underServed } = await finish();
  return { pages: times.length, medianMs: median(times), slowestMs: Math.max(...times), latestTick, underServed };
};

/** A new round waits for one batch at most, and the write-ahead log grows to the size of the largest. */
export async function expireRounds(scope) {
  const folder = await filledFolder(scope, 50, 3_000_000);
  const server = await startTopout(scope, ["--data", folder, "--keep-days", "1"]);
  const signal = AbortSignal.timeout(30_000);
  let logBytes = 0;
  for (let left = true; left; await pause(10)) {
    const { rounds } = await (await fetch(`${server.url}/api/history`, { signal })).json();
    left = rounds.length > 0;
    logBytes = Math.max(logBytes, statSync(path.join(folder, "rounds.sqlite-wal")).size);
  }
  return { logMB: logBytes / 1e6 };
}
