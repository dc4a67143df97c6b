// Features at about the largest sizes that the default limits allow.
import { watchInConsole } from "../console.js";
import { burstInOn, gather } from "../crowd.js";
import { expireRounds } from "../history.js";
import { listRooms } from "../lobby.js";
import { useTools } from "../offline.js";
import { useReplay } from "../replays.js";
import { line, once } from "./lines.js";

const royale = { rooms: 1, players: 100, spectators: 0, rate: 10 };

export const trials = {
  lobby: once(listRooms(10_000)),
  gathering: once(gather(5000)),
  burst: burstInOn({ rooms: 1, players: 8, spectators: 0, rate: 15 }, 5000),
  "largest replay": once(useReplay({ players: 100, minutes: 10 })),
  expiry: once(expireRounds),
  "wide console": once(watchInConsole(royale, { columns: 240, rows: 67 })),
  tools: once(useTools),
};

export const rows = {
  lobby: [
    line("10,000 rooms: CPU a refresh of a lobby", "ms", "lobby", "listCpuMs"),
    line("opening the page", "ms", "lobby", "pageMs"),
    line("topout rooms", "ms", "lobby", "commandMs"),
    line("stopping the server", "ms", "lobby", "stopMs"),
  ],
  gathering: [
    line("5,000 people at once: CPU a join", "µs", "gathering", "joinCpu"),
    line("the players' input to echo meanwhile, p99", "ms", "burst", "echoP99"),
    line("a line of chat to one of them", "µs", "gathering", "chatCpu"),
    line("a leaving", "µs", "gathering", "leaveCpu"),
  ],
  replays: [
    line("100 players, 500,000 items: fetching", "ms", "largest replay", "fetchMs"),
    line("verifying", "ms", "largest replay", "verifyMs"),
    line("opening in the console", "ms", "largest replay", "consoleOpenMs"),
    line("5 s back in the console", "ms", "largest replay", "consoleBackMs"),
    line("opening on the page", "ms", "largest replay", "pageOpenMs"),
    line("5 s back on the page, to its frame", "ms", "largest replay", "pageBackMs"),
  ],
  expiry: [line("write-ahead log, deleting 50 rounds of 3 MB", "MB", "expiry", "logMB")],
  watching: [
    line("100 players in a console of 240x67", "% core", "wide console", "corePercent"),
    line("to the terminal", "kB/s", "wide console", "outputKBs"),
  ],
  tools: [
    line("topout sim, scenarios", "/s", "tools", "scenariosASecond"),
    line("arena: 100 rounds of level 5 and level 3", "ms", "tools", "builtInMs"),
    line("5 rounds of the example bot and level 3", "ms", "tools", "outsideMs"),
  ],
};
