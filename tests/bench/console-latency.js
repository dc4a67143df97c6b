// How long a key takes to change the player's own board in the console, at a round trip of 200 ms.
// Usage: node tests/bench/console-latency.js, on a release build. TOPOUT_BIN names another folder than build/bin.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { startDelayProxy } from "../e2e/support/delay.js";
import { program, startServer } from "../e2e/support/server.js";
import { makeProfile } from "../e2e/support/terminal.js";

const ROUND_TRIP_MS = 200;
const PRESSES = 300;
const KEYS = ["\x1b[D", "\x1b[C"];
// Only a move redraws the ghost, as the piece takes a minute to fall a row.
const RULES = "row_ms = [60000]\n";
const GHOST = "░";

/** Runs the client on a pseudo-terminal. `script` relays its bytes, and the time that takes is counted too. */
function startClient(args, profile) {
  const child = spawn("script", ["--quiet", "--command", `exec "$TOPOUT" ${args.join(" ")}`, "/dev/null"], {
    env: { PATH: process.env.PATH, TERM: "xterm-256color", TOPOUT: program("topout"), ...profile },
    cwd: profile.XDG_CONFIG_HOME,
  });
  child.stdout.setEncoding("utf8").resume();
  const drawn = async (text) => {
    const signal = AbortSignal.timeout(10_000);
    for (let output = ""; !output.includes(text);) output += await once(child.stdout, "data", { signal });
  };
  return { child, drawn };
}

/** Gives the times in milliseconds, shortest first. */
async function measure(port, flags, profile) {
  const args = ["join", `127.0.0.1:${port}`, "--seats", "1", "--rules", "still.toml", ...flags];
  const { child, drawn } = startClient(args, profile);
  await drawn("Players");
  child.stdin.write("\r");
  await drawn(GHOST);
  await pause(4000); // The countdown.

  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await pause(20 + Math.random() * 60); // So that keys meet the server's answers to earlier ones at every phase.
    const start = performance.now();
    child.stdin.write(KEYS[press % KEYS.length]);
    await drawn(GHOST);
    times.push(performance.now() - start);
  }
  child.stdin.write("q");
  await once(child, "exit");
  return times.sort((a, b) => a - b);
}

const cleanups = [];
const scope = { after: (cleanup) => cleanups.unshift(cleanup) };
try {
  const profile = await makeProfile(scope);
  await writeFile(path.join(profile.XDG_CONFIG_HOME, "still.toml"), RULES);
  const { port } = await startDelayProxy(scope, await startServer(scope), { roundTripMs: ROUND_TRIP_MS });
  const table = {};
  for (const [name, flags] of Object.entries({ predicted: [], thin: ["--thin"] })) {
    const times = await measure(port, flags, profile);
    const at = (fraction) => Number(times[Math.ceil(fraction * times.length) - 1].toFixed(2));
    table[name] = { "median ms": at(0.5), "p99 ms": at(0.99) };
  }
  console.log(`From a key to the own board's change: ${PRESSES} presses each, round trip ${ROUND_TRIP_MS} ms`);
  console.table(table);
} finally {
  for (const cleanup of cleanups) await cleanup();
}
