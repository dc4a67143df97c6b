// Running a room from its page.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { boardOf, buttonOf, launchBrowser, openPage, openSeat } from "./support/browser.js";
import { join } from "./support/client.js";
import { startServer } from "./support/server.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

test("the host changes the settings, assigns a team and a handicap, mutes and kicks", async (t) => {
  const server = await startServer(t);
  const page = await openSeat(t, browser, server, "ada");
  const bo = await join(t, server, "club", { name: "bo" });
  const cy = await join(t, server, "club", { name: "cy", role: "spectator" });

  await buttonOf(page, "Host").click();
  await page.getByRole("radio", { name: "space" }).check();
  await page.getByLabel("First to").fill("3");
  await buttonOf(page, "Apply").click();
  await bo.until(() => bo.room.rules.name === "space");
  assert.equal(bo.room.settings.first_to, 3);

  await buttonOf(page, "Host").click();
  await page.getByLabel("bo's team").selectOption("Team 2");
  await page.getByLabel("Garbage that bo sends").selectOption("sends 50%");
  await buttonOf(page, "Mute bo").click();
  await bo.until(() => bo.room.players[1].muted);
  assert.deepEqual([bo.room.players[1].team, bo.room.players[1].send_percent], [2, 50]);

  await buttonOf(page, "Kick bo").click();
  assert.equal((await bo.next("error")).code, "kicked");
  await page.getByLabel("A spectator's name").fill("cy");
  await buttonOf(page, "Kick").click();
  assert.equal((await cy.next("error")).code, "kicked");
});

test("changing one setting keeps the house rules, and a guest has no host controls", async (t) => {
  const server = await startServer(t);
  const settings = { rules: { preset: "league", width: 8 }, teams: 2, targeting: "random" };
  const bo = await join(t, server, "club", { name: "bo", settings });
  const page = await openSeat(t, browser, server, "ada");
  assert.equal(await buttonOf(page, "Host").count(), 0);
  const settingsBefore = bo.room.settings;

  bo.send({ type: "become", role: "spectator" });
  await buttonOf(page, "Host").click();
  await page.getByLabel("Seats").fill("3");
  await buttonOf(page, "Apply").click();
  await bo.until(() => bo.room.settings.seats === 3);
  assert.deepEqual(bo.room.settings, { ...settingsBefore, seats: 3 });
});

test("a host who is alone reloads into the room as they set it, lock included", async (t) => {
  const page = await openSeat(t, browser, await startServer(t), "ada");
  await buttonOf(page, "Host").click();
  await page.getByRole("radio", { name: "classic" }).check();
  await page.getByLabel("Password").fill("sesame");
  await buttonOf(page, "Apply").click();
  const description = page.getByText(/^classic.*locked$/);
  await description.waitFor();

  await page.reload();
  await buttonOf(page, "Host").waitFor();
  assert.equal(await description.count(), 1);
});

test("a host who reloads between matches is still the host", async (t) => {
  const server = await startServer(t);
  const page = await openSeat(t, browser, server, "ada");
  const bo = await join(t, server, "club", { name: "bo" });
  await page.reload();
  await buttonOf(page, "Host").waitFor();
  assert.equal(bo.room.host, 0);
});

test("in a permanent room a player picks their own team", async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "topout-"));
  t.after(() => rm(folder, { recursive: true }));
  const config = path.join(folder, "server.toml");
  await writeFile(config, "[rooms.club]\nseats = 4\n");
  const server = await startServer(t, { args: ["--config", config] });
  const page = await openSeat(t, browser, server, "ada");

  await page.getByLabel("ada's team").selectOption("Team 3");
  await page.getByRole("region", { name: "Players" }).getByText("team 3").waitFor();
  assert.equal(await buttonOf(page, "Host").count(), 0);
});

test("the lobby leads to a match against a bot, whose level the host can change", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server.url);
  await page.getByLabel("Bot's level").selectOption("2");
  await buttonOf(page, "Play a bot").click();
  await page.getByLabel("The bot's level").selectOption("4");
  await buttonOf(page, "Host").click();
  await buttonOf(page, "Kick Level 4 bot").waitFor();
  await buttonOf(page, "Add a bot").click();
  await buttonOf(page, "Kick Level 4 bot").click();
  await buttonOf(page, "Kick Level 4 bot").waitFor({ state: "detached" });
  await page.keyboard.press("Escape");
  await buttonOf(page, "Ready").click();
  await boardOf(page, "Level 3 bot").waitFor();
});
