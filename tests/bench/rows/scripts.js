// Benchmarks that are programs of their own. Each takes a minute or more.
import { spawnSync } from "node:child_process";
import { tool } from "../processes.js";
import { atLeast, atMost, line, once } from "./lines.js";

/** A trial that runs a command, and finds each figure in its output by a pattern. */
const readFrom = ([command, ...args], patterns) =>
  once(async () => {
    const { stdout, stderr, error } = spawnSync(command, args, { encoding: "utf8" });
    const find = (pattern) => {
      const found = pattern.exec(stdout);
      if (!found) throw error ?? new Error(`Nothing like ${pattern} was printed:\n${stdout}${stderr}`);
      return Number(found[1]);
    };
    return Object.fromEntries(Object.entries(patterns).map(([figure, pattern]) => [figure, find(pattern)]));
  });

const script = (name) => [process.execPath, `${import.meta.dirname}/../${name}`];
const secondColumn = /predicted\W+[\d.]+\W+([\d.]+)/;

export const trials = {
  bots: readFrom([tool("bot_bench")], {
    placements: /IOLJSZ .* (\d+) M a second/,
    attack: /([\d.]+) attack a piece/,
    slowestMs: /([\d.]+) ms at most/,
  }),
  "console keys": readFrom(script("console-latency.js"), { p99: secondColumn }),
  "page keys": readFrom(script("page-latency.js"), { mostFrames: secondColumn }),
};

export const rows = {
  bots: [
    line("placements found", "M/s", "bots", "placements", atLeast(60)),
    line("attack of the highest level", "a piece", "bots", "attack", atLeast(0.8)),
    line("its slowest move", "ms", "bots", "slowestMs", atMost(100)),
  ],
  keys: [
    line("to the console's board, p99", "ms", "console keys", "p99"),
    line("to the page's board, at most", "frames", "page keys", "mostFrames"),
  ],
};
