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
 * content security policy. `options` are those of Playwright's `newPage`.
 */
export async function openPage(t, browser, url, options = {}) {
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
  await page.goto(url);
  return page;
}

/** The large board of the player with this name, once it is on the page. */
export const boardOf = (page, name) => page.getByRole("region", { name: `${name}'s board` });

/** Waits for a round's result, and gives its headline. */
export const headlineOf = (page) => page.getByRole("status", { name: "Result" }).textContent();
