// Trials that put the load generator on one core and a server on another. A load is `rooms` of `players` and
// `spectators`, at `rate` inputs a second a player, who gives up after `life` pieces on average. They all join at
// once, or over `arriving` seconds.
import assert from "node:assert/strict";
import { footprintOf, readMetrics } from "../e2e/support/server.js";
import { cores, startPinned, startTopout, tool } from "./processes.js";

// Nobody plays between rounds, or after being knocked out.
const LEAST_SHARE_OF_INPUTS = 0.8;

function pathsOf({ rooms, players, spectators }) {
  const members = players + spectators;
  return Array.from({ length: rooms * members }, (_, index) => `/ws/room-${Math.floor(index / members)}`);
}

/** Starts a load, and waits until its measuring begins. Gives a function that waits for its figures. */
export async function beginLoad(scope, kind, { port, pid, paths }, load, { seconds, seed }) {
  const fields = Object.entries({ life: 0, arriving: 0, eager: 0, seconds, seed, port, pid, ...load }).map((field) =>
    field.join("="),
  );
  const generator = startPinned(scope, cores.load, tool("bench_load"), [kind, ...fields]);
  generator.tell((paths ?? pathsOf(load)).join("\n"));
  await generator.next();
  return async () => figuresOf(await generator.next(), load);
}

function figuresOf(seen, { rooms, players, spectators, rate }) {
  return {
    ...seen,
    underServed: seen.inputs < LEAST_SHARE_OF_INPUTS * rooms * players * rate * seen.seconds,
    inputsASecond: seen.inputs / seen.seconds,
    readsAnInput: seen.reads / seen.inputs,
    cpuAnInput: (1e6 * seen.serverCpu) / seen.inputs,
    corePercent: (100 * seen.serverCpu) / seen.seconds,
    generatorPercent: (100 * seen.generatorCpu) / seen.seconds,
    viewerKBs: seen.spectatorBytes / 1000 / (rooms * spectators) / seen.seconds,
  };
}

/** The bound of the histogram's bucket that holds this share of the ticks between two readings, in milliseconds. */
export function tickLateness(before, after, share) {
  const since = (name) => after[name] - before[name];
  const bucket = Object.keys(after)
    .filter((name) => name.startsWith("tick_lateness_seconds_bucket"))
    .find((name) => since(name) >= share * since("tick_lateness_seconds_count"));
  return 1000 * Number(/le="(.*)"/.exec(bucket)[1].replace("Inf", "Infinity"));
}

export const onTopout = (kind, load) => async (scope, options) => {
  const server = await startTopout(scope);
  const emptyMiB = footprintOf(server).residentMiB;
  const finish = await beginLoad(scope, kind, server, load, options);
  const before = await readMetrics(server);
  const figures = await finish();
  const after = await readMetrics(server);
  const { residentMiB } = footprintOf(server);

  const troubles = Object.entries(after).filter(([name, count]) => /refusals|drops/.test(name) && count > 0);
  assert.deepEqual(troubles, [], `The server refused or dropped clients: ${troubles}`);
  const clients = load.rooms * (load.players + load.spectators);
  assert.equal(after.players + after.spectators, clients, "The server has lost clients.");
  return {
    ...figures,
    residentMiB,
    kiBAConnection: (1024 * (residentMiB - emptyMiB)) / clients,
    tickP99: tickLateness(before, after, 0.99),
  };
};

export const onFloor = (load) => async (scope, options) => {
  const floor = startPinned(scope, cores.server, tool("bench_floor"));
  const finish = await beginLoad(scope, "floor", { ...floor, ...(await floor.next()) }, load, options);
  const figures = await finish();
  assert.equal(figures.movesMissed, 0, "The floor's spectators missed moves.");
  return figures;
};

/** Without `patchesASecond`, at Colyseus's default rate. */
export const onColyseus = (load, patchesASecond) => async (scope, options) => {
  const script = `${import.meta.dirname}/colyseus.js`;
  const args = [script, load.rooms, load.players, load.spectators, patchesASecond ?? 0];
  const colyseus = startPinned(scope, cores.server, process.execPath, args);
  const finish = await beginLoad(scope, "colyseus", { ...colyseus, ...(await colyseus.next()) }, load, options);
  const figures = await finish();
  colyseus.tell("count");
  assert.equal(await colyseus.next(), figures.allInputs, "Colyseus did not handle every input.");
  return figures;
};
