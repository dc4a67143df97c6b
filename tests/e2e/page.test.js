// The lobby and a room's page, in a real browser against the real server.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { after, before, test } from "node:test";
import { boardOf, headlineOf, launchBrowser, openPage, paintedCells } from "./support/browser.js";
import { join, startMatch, topOut } from "./support/client.js";
import { startServer } from "./support/server.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const visit = (t, { port }, path, options) => openPage(t, browser, `http://127.0.0.1:${port}${path}`, options);

const sitDown = (t, server, name, fields) => join(t, server, "club", { name, ...fields });

async function fillRoom(t, server, names) {
  const players = [];
  for (const name of names) players.push(await sitDown(t, server, name, { settings: { seats: names.length } }));
  return players;
}

/** A proxy that serves the server under /games/, and can cut every connection. */
async function startSubpathProxy(t, server) {
  const sockets = new Set();
  const proxy = net.createServer((outside) => {
    const inside = net.connect(server.port, "127.0.0.1");
    for (const socket of [outside, inside]) sockets.add(socket.on("error", () => outside.destroy()));
    inside.pipe(outside);
    outside.on("data", (data) => {
      const rewritten = data
        .toString("latin1")
        .replace(/^GET (\/games)?/, (_, prefix) => (prefix ? "GET " : "GET /no"));
      inside.write(rewritten, "latin1");
    });
  });
  const cut = () => sockets.forEach((socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  t.after(cut);
  return { port: proxy.address().port, cut };
}

async function rename(page, name) {
  await page.getByRole("button", { name: "Change name" }).click();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByText(`You are ${name}.`).waitFor();
}

test("the lobby explains itself while empty, and lists a room as soon as it opens", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, "/");
  await page.getByRole("heading", { name: "Nobody is playing yet" }).waitFor();

  await sitDown(t, server, "ada");
  await page.getByRole("link", { name: /club.*ada/ }).click();
  assert.equal(await page.getByRole("region", { name: "Players" }).locator("bdi").textContent(), "ada");
});

test("the lobby shows the fullest rooms, and knows the name of one that it leaves out", async (t) => {
  const server = await startServer(t);
  await join(t, server, "empty", { role: "spectator" });
  await Promise.all(Array.from({ length: 120 }, (_, index) => join(t, server, `room-${index}`, { name: "ada" })));
  const page = await visit(t, server, "/");
  await page.getByText("These are the 120 fullest of 121 rooms.").waitFor();
  assert.equal(await page.getByRole("heading", { name: "empty" }).count(), 0);

  await page.getByLabel("Room name").fill("Empty");
  await page.getByLabel("Only watch").check();
  await page.getByRole("button", { name: "Make the room" }).click();
  await page.getByText("There is already a room called empty.").waitFor();
});

test("the lobby makes a room with its settings, and the invitation does not hold the password", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, "/");
  await page.getByLabel("Room name").fill("Club");
  await page.getByRole("radio", { name: "league" }).check();
  await page.getByLabel("Seats").fill("4");
  await page.getByLabel("Only watch").check();
  await page.getByLabel("Password").fill("sesame");
  await page.getByRole("button", { name: "Make the room" }).click();

  const link = `http://127.0.0.1:${server.port}/r/club`;
  await page.waitForURL(link);
  const command = page.getByRole("textbox", { name: "Play in a terminal" });
  assert.equal(await command.inputValue(), `topout join ${link}`);
  const { rooms } = await (await page.request.get(new URL("/api/rooms", link).href)).json();
  assert.deepEqual(
    rooms.map(({ name, rules, seats, locked, players }) => ({ name, rules, seats, locked, players })),
    [{ name: "club", rules: "league", seats: 4, locked: true, players: 0 }],
  );
});

test("the link is copied even where there is no clipboard API, as on plain http", async (t) => {
  const page = await visit(t, await startServer(t), "/r/club");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("group", { name: "Play or watch in a browser" }).getByRole("button").click();
  await page.getByRole("button", { name: "Copied" }).waitFor();

  const message = page.getByRole("textbox", { name: "Message" });
  await message.press("ControlOrMeta+v");
  assert.equal(await message.inputValue(), page.url());
});

test("a duel is shown from the countdown to the standings, and on a transparent overlay", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, "/r/club");
  const overlay = await visit(t, server, "/r/club?overlay");
  const [ada, bo] = await fillRoom(t, server, ["ada", "bo"]);
  await Promise.all([startMatch([ada, bo]), page.getByRole("timer", { name: "Countdown" }).waitFor()]);
  await page.getByRole("timer", { name: "Play time" }).waitFor();
  const sides = () => Promise.all(["ada", "bo"].map((name) => boardOf(overlay, name).boundingBox()));
  const sidesInPlay = await sides();

  topOut(ada);
  assert.match(await headlineOf(page), /^bo wins/);
  assert.equal(await boardOf(page, "ada").getAttribute("data-condition"), "out");
  assert.deepEqual(await page.getByRole("rowheader").allInnerTexts(), ["bo", "ada"]);
  const painted = await paintedCells(page, "ada");
  assert.ok(painted > 20, `a tower is drawn, not ${painted} cells`);

  assert.match(await headlineOf(overlay), /^bo wins/);
  assert.deepEqual(await sides(), sidesInPlay);
  const backdrop = await overlay.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor);
  assert.equal(backdrop, "rgba(0, 0, 0, 0)");
});

test("in a crowd two boards are large, and the viewer can pick one by keyboard", async (t) => {
  const server = await startServer(t);
  const names = Array.from({ length: 12 }, (_, seat) => `player ${seat}`);
  await startMatch(await fillRoom(t, server, names));
  const page = await visit(t, server, "/r/club");

  await page.getByRole("button", { name: "player 9's board" }).press("Enter");
  await boardOf(page, "player 9").waitFor();
  assert.equal(await page.getByRole("region", { name: "'s board" }).count(), 2);
  assert.equal(await page.getByRole("button", { name: "'s board" }).count(), names.length);
});

test("chat goes both ways, and markup in it stays text", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, "/r/club");
  await rename(page, "cy");
  const ada = await sitDown(t, server, "<i>ada</i>");
  const log = page.getByRole("log");

  ada.send({ type: "chat", text: "<img src=x>" });
  await log.getByText("<i>ada</i> <img src=x>").waitFor();
  await page.getByRole("textbox", { name: "Message" }).fill("good luck");
  await page.keyboard.press("Enter");
  await log.getByText("cy good luck").waitFor();
  assert.equal(await log.locator("img, i").count(), 0);
});

test("a locked room asks for its password until it is right, and not again after a reload", async (t) => {
  const server = await startServer(t);
  await sitDown(t, server, "ada", { settings: { password: "sesame" }, password: "sesame" });
  const page = await visit(t, server, "/r/club");
  const tryPassword = async (password) => {
    await page.getByLabel("Password").fill(password);
    await page.keyboard.press("Enter");
  };

  await tryPassword("barley");
  assert.equal(await page.getByRole("alert").textContent(), "That is not the password.");
  await tryPassword("sesame");
  await page.getByRole("region", { name: "Waiting room" }).waitFor();
  await page.reload();
  assert.match(await page.getByRole("region", { name: "Players" }).textContent(), /ada/);
});

test("under a proxy's subpath the page works, and catches up after losing its connection", async (t) => {
  const server = await startServer(t);
  const proxy = await startSubpathProxy(t, server);
  await sitDown(t, server, "ada");
  const page = await visit(t, proxy, "/games/");
  await page.getByRole("link", { name: "club" }).click();
  const players = page.getByRole("region", { name: "Players" });
  await players.getByText("ada").waitFor();

  proxy.cut();
  await sitDown(t, server, "bo");
  await players.getByText("bo").waitFor();
  assert.equal(page.url(), `http://127.0.0.1:${proxy.port}/games/r/club`);
});

test("a viewer who is kicked is told so, and does not come back", async (t) => {
  const server = await startServer(t);
  const host = await sitDown(t, server, "ada");
  const page = await visit(t, server, "/r/club");
  await rename(page, "cy");
  await page.clock.install();
  let reconnections = 0;
  page.on("websocket", () => reconnections++);

  host.send({ type: "kick", name: "cy" });
  await page.getByRole("alert").waitFor();
  await page.clock.fastForward("01:00");
  assert.equal(await page.getByRole("region", { name: "Players" }).count(), 0);
  assert.equal(reconnections, 0);
});
