// How soon a key changes the player's own board on the page, at a 200 ms round trip: node tests/bench/page-latency.js
import { launchBrowser, openSeat, roundRuns } from "../e2e/support/browser.js";
import { join } from "../e2e/support/client.js";
import { startDelayProxy } from "../e2e/support/delay.js";
import { startServer } from "../e2e/support/server.js";

const roundTripMs = 200;
const presses = 60;
// Gravity would change the board too.
const rules = { preset: "modern", row_ms: [60_000] };

/**
 * Runs in the page. For each key, counts the animation frames up to the one in which the field's pixels differ.
 * This listener comes after the page's own, so each frame is looked at after the page has drawn in it.
 */
function watchField() {
  const canvas = document.querySelector('[data-own="true"] .field canvas');
  const spawnRows = () =>
    canvas
      .getContext("2d")
      .getImageData(0, canvas.width / 10 + 4, canvas.width, 1)
      .data.join();
  let shown = spawnRows();
  addEventListener("keydown", (event) => {
    window.sample = (async () => {
      for (let frames = 1; frames < 600; frames++) {
        await new Promise(requestAnimationFrame);
        const [ms, picture] = [performance.now() - event.timeStamp, spawnRows()];
        if (picture === shown) continue;
        shown = picture;
        return { frames, ms };
      }
      throw new Error(`${event.code} did not change the board.`);
    })();
  });
}

async function measure(browser, query) {
  const cleanUps = [];
  const scope = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
  try {
    const server = await startServer(scope);
    await join(scope, server, "club", { role: "spectator", settings: { seats: 1, rules } });
    const proxy = await startDelayProxy(scope, server, { roundTripMs });
    const page = await openSeat(scope, browser, proxy, "ada", { query });
    await page.keyboard.press("Enter");
    await roundRuns(page);
    await page.evaluate(watchField);

    const samples = [];
    for (let press = 0; press < presses; press++) {
      await page.keyboard.press(press % 2 === 0 ? "ArrowLeft" : "ArrowRight");
      samples.push(await page.evaluate(() => window.sample));
    }
    return samples;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

function summarise(samples) {
  const sorted = (field) => samples.map((sample) => Math.round(sample[field] * 10) / 10).sort((a, b) => a - b);
  const [frames, ms] = [sorted("frames"), sorted("ms")];
  const middle = samples.length >> 1;
  return {
    "median frames": frames[middle],
    "most frames": frames.at(-1),
    "median ms": ms[middle],
    "most ms": ms.at(-1),
  };
}

const browser = await launchBrowser();
try {
  const predicted = summarise(await measure(browser, ""));
  const thin = summarise(await measure(browser, "&thin"));
  console.log(`From a key to the frame that shows it, over ${presses} presses at a ${roundTripMs} ms round trip`);
  console.table({ predicted, thin });
} finally {
  await browser.close();
}
