// Everything but the server's load.
import { useConsole } from "../console.js";
import { readHistory } from "../history.js";
import { replayOnEngine, verifyReplay } from "../offline.js";
import { visitTwice, watchLoad } from "../page.js";
import { atLeast, atMost, line, once, under } from "./lines.js";

export const trials = {
  engine: replayOnEngine,
  verify: verifyReplay,
  console: once(useConsole),
  "two visits": once(visitTwice),
  "100 boards": once(watchLoad({ rooms: 1, players: 100, spectators: 0, rate: 10 })),
  history: once(readHistory({ rooms: 100, players: 2, spectators: 1, rate: 10 })),
};

export const rows = {
  engine: [line("pieces replayed", "M/s", "engine", "millionsASecond", atLeast(10))],
  verify: [line("a 10-minute duel", "ms", "verify", "ms", under(20))],
  console: [
    line("first screen", "ms", "console", "firstScreenMs", atMost(50)),
    line("in a duel", "% core", "console", "corePercent", under(2)),
    line("output while nothing changes", "B", "console", "idleBytes", atMost(0)),
  ],
  page: [
    line("frames with 100 boards", "/s", "100 boards", "framesASecond", atLeast(60)),
    line("first visit, compressed", "kB", "two visits", "firstKB", under(150)),
    line("second visit", "kB", "two visits", "secondKB", atMost(0)),
  ],
  history: [
    line("a page of 100,000 rounds, median", "ms", "history", "medianMs"),
    line("the slowest page", "ms", "history", "slowestMs", under(20)),
    line("the latest tick meanwhile, at most", "ms", "history", "latestTick", under(17)),
  ],
};
