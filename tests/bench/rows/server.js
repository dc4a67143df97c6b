// The server under load, on one worker.
import { onColyseus, onFloor, onTopout } from "../network.js";
import { atMost, line, once, under } from "./lines.js";

const duels = (rooms) => ({ rooms, players: 2, spectators: 1, rate: 10, life: 600 });
const crowd = { rooms: 1, players: 2, spectators: 5000, rate: 15 };
const royale = { rooms: 1, players: 100, spectators: 100, rate: 10 };
// Arrivals are spread over the time between two pings, as real ones are, and each is pinged or pings once.
const waiting = (seconds) => ({ rooms: 5000, players: 1, spectators: 0, rate: 0, arriving: seconds, seconds });
const idle = { rooms: 1, players: 0, spectators: 5000, rate: 0, seconds: 1 };

export const trials = {
  duels: onTopout("thin", duels(500)),
  "duels on the floor": onFloor(duels(500)),
  "predicted duels": onTopout("predicting", duels(500)),
  "duels on Colyseus at 60 Hz": onColyseus(duels(500), 60),
  "duels on Colyseus at 20 Hz": onColyseus(duels(500)),
  "50 duels": onTopout("thin", duels(50)),
  "1,500 duels": onTopout("thin", duels(1500)),
  crowd: onTopout("thin", crowd),
  "crowd on the floor": onFloor(crowd),
  royale: onTopout("predicting", royale),
  "silent rooms": once(onTopout("thin", waiting(20))),
  "pinging rooms": once(onTopout("predicting", waiting(15))),
  "ready rooms": once(onTopout("predicting", { ...waiting(5), eager: 1 })),
  "idle connections": once(onTopout("thin", idle)),
};

const cpu = (trial, yardstick, target) => ({ ...line("CPU an input", "µs", trial, "cpuAnInput", target), yardstick });
const served = (trial) => line("inputs served", "/s", trial, "inputsASecond");
const seenByAll = (trial) => [
  line("moves that a spectator missed", "", trial, "movesMissed", atMost(0)),
  line("a spectator's latest move", "ms", trial, "latestSighting", atMost(150)),
];

export const rows = {
  duels: [
    served("duels"),
    cpu("duels", "duels on the floor", atMost(1.2)),
    line("input to echo, p99", "ms", "duels", "echoP99", under(1)),
    ...seenByAll("duels"),
    { ...line("a board to a viewer", "kB/s", "duels", "viewerKBs", atMost(2.5)), scale: 1 / 2 },
  ],
  colyseus: [cpu("duels", "duels on Colyseus at 60 Hz", under(0.5)), cpu("duels", "duels on Colyseus at 20 Hz")],
  predicting: [
    served("predicted duels"),
    cpu("predicted duels", "duels on the floor", atMost(1)),
    line("input to its answer, p99", "ms", "predicted duels", "echoP99"),
    ...seenByAll("predicted duels"),
  ],
  crowd: [
    served("crowd"),
    cpu("crowd", "crowd on the floor", atMost(0.55)),
    line("the players' input to echo, p99", "ms", "crowd", "echoP99", under(2)),
    ...seenByAll("crowd"),
  ],
  royale: [
    served("royale"),
    line("100 players, 100 spectators", "% core", "royale", "corePercent", under(15)),
    line("to a viewer", "kB/s", "royale", "viewerKBs", atMost(60)),
  ],
  capacity: [
    served("1,500 duels"),
    line("1,500 duels", "% core", "1,500 duels", "corePercent"),
    line("ticks late at p99, at most", "ms", "1,500 duels", "tickP99", under(17)),
  ],
  waiting: [
    line("5,000 rooms, silent clients", "% core", "silent rooms", "corePercent", under(1)),
    line("5,000 rooms, our own clients", "% core", "pinging rooms", "corePercent", under(1)),
    line("the same, each of them ready", "% core", "ready rooms", "corePercent", under(1)),
  ],
  memory: [line("an idle connection", "KiB", "idle connections", "kiBAConnection", atMost(8))],
  scaling: [
    { ...line("CPU of 500 duels", "% core", "duels", "corePercent", atMost(10)), yardstick: "50 duels" },
    { ...line("memory of 500 duels", "MiB", "duels", "residentMiB", atMost(10)), yardstick: "50 duels" },
  ],
};
