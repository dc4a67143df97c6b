// Trials that need no server.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fixture } from "../e2e/support/replay.js";
import { program } from "../e2e/support/server.js";
import { cores, startPinned, tool } from "./processes.js";
import { median } from "./table.js";

export const replayOnEngine = (scope, { seed }) =>
  startPinned(scope, cores.server, tool("bench_engine"), [seed]).next();

/** The time includes what it takes Node to start a process. */
export async function verifyReplay() {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program("topout"), ["replay", fixture("ten-minutes"), "--verify"]);
    assert.equal(status, 0, `The replay did not verify: ${stdout}${stderr}`);
    return performance.now() - start;
  });
  return { ms: median(times) };
}
