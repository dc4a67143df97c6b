// A replay of a given size: checking it, and opening and seeking in both viewers.
/* global dispatchEvent, KeyboardEvent, requestAnimationFrame */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { buttonOf, openPage } from "../e2e/support/browser.js";
import { temporaryFolder } from "../e2e/support/server.js";
import { startBrowser } from "./page.js";
import { startTopout, tool } from "./processes.js";
import { openConsole } from "./pseudo-terminal.js";
import { median } from "./table.js";
import { commandMs, fetchMs, medianMs } from "./timing.js";

const STEPS = 9;

async function inConsole(scope, file) {
  const viewer = await openConsole(scope, `replay ${file}`, /pause/);
  await viewer.timeOf(" ", /\|\|/);
  await viewer.timeOf("9");
  const backMs = await medianMs(STEPS, () => viewer.timeOf("\x1b[D"));
  return { consoleOpenMs: viewer.firstScreenMs, consoleBackMs: backMs };
}

/** Runs in the page. Gives the milliseconds from each key until its frame has been drawn. */
async function pressAll(keys) {
  const times = [];
  for (const key of keys) {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - start);
  }
  return times;
}

async function onPage(scope, address) {
  const page = await openPage(scope, await startBrowser(scope), "about:blank");
  const pageOpenMs = await medianMs(1, async () => {
    await page.goto(address);
    await buttonOf(page, "Pause").waitFor();
  });
  const times = await page.evaluate(pressAll, [" ", "9", ...Array(STEPS).fill("ArrowLeft")]);
  return { pageOpenMs, pageBackMs: median(times.slice(-STEPS)) };
}

export const useReplay =
  ({ players, minutes }) =>
  async (scope, { seed }) => {
    const folder = temporaryFolder();
    const file = path.join(folder, "replay.json");
    writeFileSync(file, execFileSync(tool("bench_replay"), [players, minutes, seed], { maxBuffer: 1 << 24 }));
    const server = await startTopout(scope, ["--data", folder]);
    execFileSync("sqlite3", [
      path.join(folder, "rounds.sqlite"),
      `INSERT INTO rounds VALUES (1, 'ID', 'club', 1, 0, 'modern', 0, 0, '', '', CAST(readfile('${file}') AS TEXT))`,
    ]);
    return {
      fetchMs: await fetchMs(5, `${server.url}/api/replays/ID`),
      verifyMs: await commandMs(5, "replay", file, "--verify"),
      ...(await inConsole(scope, file)),
      ...(await onPage(scope, `${server.url}/replay/ID`)),
    };
  };
