// The page in headless Chromium, which draws without a GPU: its weight, and its frame rate with 100 boards.
/* global document, requestAnimationFrame */
import assert from "node:assert/strict";
import { buttonOf, launchBrowser, openPage } from "../e2e/support/browser.js";
import { beginLoad } from "./network.js";
import { startTopout } from "./processes.js";

export async function startBrowser(scope) {
  const browser = await launchBrowser();
  scope.after(() => browser.close());
  return browser;
}

/** Runs in the page. */
function filesLoaded() {
  const headerBytes = 300; // What browsers count for any response that crossed the network.
  return ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .map(({ name, transferSize }) => ({ name, bytes: Math.max(transferSize - headerBytes, 0) }));
}

async function kBLoadedBy(page) {
  await buttonOf(page, "Watch").waitFor();
  await page.waitForLoadState("networkidle");
  const files = await page.evaluate(filesLoaded);
  assert.ok(
    files.some(({ name }) => name.includes(".wasm")),
    "The page loaded no WebAssembly.",
  );
  return files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
}

export async function visitTwice(scope) {
  const address = `${(await startTopout(scope)).url}/r/club?play=ada`;
  const page = await openPage(scope, await startBrowser(scope), address);
  const firstKB = await kBLoadedBy(page);
  await page.goto("about:blank");
  await page.goto(address);
  return { firstKB, secondKB: await kBLoadedBy(page) };
}

/** Runs in the page. */
async function countFrames(seconds) {
  const pictures = () => [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL());
  const before = pictures();
  const nextFrame = () => new Promise(requestAnimationFrame);
  await nextFrame();
  const start = await nextFrame();
  let [frames, now] = [0, start];
  for (; now - start < 1000 * seconds; frames++) now = await nextFrame();
  const redrawn = pictures().filter((picture, index) => picture !== before[index]).length;
  return { framesASecond: Math.round((1000 * frames) / (now - start)), redrawn };
}

export const watchLoad = (load) => async (scope, options) => {
  const server = await startTopout(scope);
  const viewport = { width: 1920, height: 1080 };
  const page = await openPage(scope, await startBrowser(scope), `${server.url}/r/room-0`, { viewport });
  const finish = await beginLoad(scope, "predicting", server, load, { ...options, seconds: options.seconds + 1 });
  const { framesASecond, redrawn } = await page.evaluate(countFrames, options.seconds);
  assert.ok(redrawn >= 0.9 * load.players, `Only ${redrawn} boards of ${load.players} were seen to change.`);
  const { underServed } = await finish();
  return { framesASecond, redrawn, underServed };
};
