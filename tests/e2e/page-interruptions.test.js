// What comes between a player and the game: dialogs, the chat, a hidden tab, a match's end and a room made again.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { buttonOf, launchBrowser, openSeat, phone, recordSending, roundRuns } from "./support/browser.js";
import { join, topOut } from "./support/client.js";
import { startDelayProxy } from "./support/delay.js";
import { startServer } from "./support/server.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

test("a solo game gets the keys from the chat, and pauses for Esc, Settings and a hidden tab", async (t) => {
  const server = await startServer(t);
  const watcher = await join(t, server, "club", { role: "spectator", settings: { seats: 1 } });
  const sent = recordSending();
  const route = await startDelayProxy(t, server, { roundTripMs: 200 });
  const page = await openSeat(t, browser, route, "ada", { prepare: sent.prepare });
  await buttonOf(page, "Start").evaluate((start) => {
    start.click();
    document.querySelector("[aria-label=Message]").focus();
  });
  await roundRuns(page);

  for (const key of ["Escape", "Escape", "Space"]) await page.keyboard.press(key);
  await buttonOf(page, "Settings").click();
  await page.getByLabel("Name", { exact: true }).fill("cy");
  await buttonOf(page, "Save").click();
  await page.getByRole("dialog").getByText("when your match is over").waitFor();
  assert.doesNotMatch(await page.evaluate(() => localStorage.getItem("topout/preferences") ?? ""), /"cy"/);
  const pauses = sent.messages.filter(({ type }) => type === "pause").map(({ paused }) => paused);
  assert.deepEqual(pauses, [true, false, true]);

  await buttonOf(page, "Close").click();
  await buttonOf(page, "Resume").click();
  await watcher.until(() => !watcher.room.paused);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await watcher.until(() => watcher.room.paused);
});

test("on a phone with reduced motion a match ends still, with Ready held back and the endings in view", async (t) => {
  const server = await startServer(t);
  const bo = await join(t, server, "club", { name: "bo" });
  const page = await openSeat(t, browser, server, "ada", { ...phone, reducedMotion: "reduce" });
  bo.send({ type: "ready", ready: true });
  await buttonOf(page, "Ready").tap();
  await roundRuns(page);
  const firstSight = await page.evaluateHandle(() => {
    const sight = {};
    new MutationObserver(() => {
      sight.isReadyDisabled ??= document.querySelector(".seat-buttons button")?.disabled;
    }).observe(document.body, { childList: true, subtree: true });
    CanvasRenderingContext2D.prototype.clearRect = new Proxy(CanvasRenderingContext2D.prototype.clearRect, {
      apply(clearRect, context, area) {
        sight.drewEffects ||= context.canvas.matches(".effects");
        return clearRect.apply(context, area);
      },
    });
    return sight;
  });

  topOut(bo);
  await buttonOf(page, "Ready").tap();
  await bo.until(() => bo.room.players[1].ready);
  assert.deepEqual(await firstSight.jsonValue(), { isReadyDisabled: true, drewEffects: false });
  assert.equal(await page.locator(".headline").evaluate((title) => getComputedStyle(title).animationName), "none");
  assert.equal(await page.locator(".standings").evaluate((table) => table.scrollWidth - table.clientWidth), 0);
});

test("a host who comes back to a room that someone else made again is told that it is unlocked", async (t) => {
  const server = await startServer(t);
  await join(t, server, "club", { name: "bo" });
  const ticket = { role: "player", name: "ada", hasEntered: true, settings: { password: "sesame" } };
  const prepare = (page) =>
    page.addInitScript((text) => sessionStorage.setItem("topout/ticket/club", text), JSON.stringify(ticket));
  const page = await openSeat(t, browser, server, "ada", { prepare });
  assert.equal(await page.getByRole("alert").textContent(), "This room is no longer locked.");
});
