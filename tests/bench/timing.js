// Clocks for the trials.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { program } from "../e2e/support/server.js";
import { median } from "./table.js";

/** The median milliseconds that `work` takes. */
export async function medianMs(repeats, work) {
  const times = [];
  while (times.length < repeats) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** The time includes what it takes Node to start a process. */
export const commandMs = (repeats, ...words) =>
  medianMs(repeats, () => {
    const { status, stderr } = spawnSync(program("topout"), words, { maxBuffer: 1 << 28 });
    assert.equal(status, 0, `topout ${words.join(" ")} failed: ${stderr}`);
  });

export const fetchMs = (repeats, url) =>
  medianMs(repeats, async () => {
    const response = await fetch(url);
    assert.ok(response.ok, `${url} gave ${response.status}`);
    await response.arrayBuffer();
  });

function cpuMsOf(pid) {
  const nanoseconds = (thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
}

/** What a process spends while `work` is done. */
export async function costOf({ pid }, work) {
  const [start, before] = [performance.now(), cpuMsOf(pid)];
  await work();
  const [ms, cpuMs] = [performance.now() - start, cpuMsOf(pid) - before];
  return { ms, cpuMs, corePercent: (100 * cpuMs) / ms };
}
