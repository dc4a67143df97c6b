// A real, headless Chromium.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const found = process.env.TOPOUT_CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error("No Chromium on PATH. Install it, or name a browser in TOPOUT_CHROMIUM.");
  return found;
}

/** The caller closes it. */
export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens `url` in a profile of its own until the test `t` ends, and fails that test if the page throws or breaks its
 * content security policy. `prepare` is given the page before it loads; other options are those of Playwright's `newPage`.
 */
export async function openPage(t, browser, url, { prepare, ...options } = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** The options of a page on a phone that is held upright. */
export const phone = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Opens room `club` as `openPage` does, and waits for the seat. `query` is added to the address. */
export async function openSeat(t, browser, { port }, name, { query = "", ...options } = {}) {
  const page = await openPage(t, browser, `http://127.0.0.1:${port}/r/club?play=${name}${query}`, options);
  await buttonOf(page, "Watch").waitFor();
  return page;
}

export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the page shows a running round. */
export const roundRuns = (page) => page.getByRole("timer", { name: "Play time" }).waitFor();

/** The large board of the player with this name, once it is on the page. */
export const boardOf = (page, name) => page.getByRole("region", { name: `${name}'s board` });

/** Waits for a round's result, and gives its headline. */
export const headlineOf = (page) => page.getByRole("status", { name: "Result" }).textContent();

/** How many cells' worth of a player's field are painted, in a field ten wide. The ghost and the grid do not count. */
export function paintedCells(page, name) {
  return boardOf(page, name)
    .locator(".field canvas")
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((alpha, index) => index % 4 === 3 && alpha === 255).length / (canvas.width / 10) ** 2;
    });
}

/** Gives `prepare`, an option of `openPage`, and what that page has sent so far: its `messages`, and their `actions`. */
export function recordSending() {
  const messages = [];
  const record = ({ payload }) => messages.push(JSON.parse(payload));
  return {
    prepare: (page) => page.on("websocket", (socket) => socket.on("framesent", record)),
    messages,
    actions: () => messages.flatMap((message) => message.actions ?? []),
  };
}
