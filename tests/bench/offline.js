// Trials that need no server.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fixture } from "../e2e/support/replay.js";
import { repository, temporaryFolder } from "../e2e/support/server.js";
import { cores, startPinned, tool } from "./processes.js";
import { commandMs } from "./timing.js";

export const replayOnEngine = (scope, { seed }) =>
  startPinned(scope, cores.server, tool("bench_engine"), [seed]).next();

export const verifyReplay = async () => ({ ms: await commandMs(21, "replay", fixture("ten-minutes"), "--verify") });

export async function useTools(scope, { seed }) {
  const cases = readFileSync(path.join(repository, "tests/cases/modern.jsonl"), "utf8");
  const file = path.join(temporaryFolder(), "cases.jsonl");
  writeFileSync(file, cases.repeat(100));
  const arena = (...words) => commandMs(1, "arena", ...words, "--seed", seed, "--jobs", 1);
  const exampleBot = `"${process.execPath}" "${path.join(repository, "docs/example-bot.mjs")}"`;
  return {
    scenariosASecond: (100 * cases.match(/\n/g).length) / ((await commandMs(3, "sim", file)) / 1000),
    builtInMs: await arena(5, 3, "--rounds", 100),
    outsideMs: await arena(exampleBot, 3, "--rounds", 5, "--think", 0),
  };
}
