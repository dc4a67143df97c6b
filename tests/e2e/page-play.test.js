// Taking a seat in a real browser, keeping it and giving it up.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  boardOf,
  buttonOf,
  headlineOf,
  launchBrowser,
  openPage,
  openSeat,
  paintedCells,
  recordSending,
  roundRuns,
} from "./support/browser.js";
import { assertValid, join, topOut } from "./support/client.js";
import { startDelayProxy } from "./support/delay.js";
import { program, startServer } from "./support/server.js";
import { openTerminal } from "./support/terminal.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** bo, a bare client, in seat 0 against ada on a page that reaches the server through `route`. */
async function startDuel(t, server, { route = server, ...options } = {}) {
  const bo = await join(t, server, "club", { name: "bo" });
  const page = await openSeat(t, browser, route, "ada", options);
  bo.send({ type: "ready", ready: true });
  await page.keyboard.press("Enter");
  await roundRuns(page);
  return { bo, page };
}

async function dropPiece(page, rival) {
  const { pieces } = rival.boards.get(1);
  await page.keyboard.press("Space");
  await rival.until(() => rival.boards.get(1).pieces > pieces);
}

test("a friend with only the link plays a console, and the core is loaded only then", async (t) => {
  const server = await startServer(t);
  const link = `${server.url}/r/club`;
  const terminal = await openTerminal(t, [program("topout"), "join", link, "--name", "bo"]);
  await terminal.waitFor("Players");
  const requested = [];
  const prepare = (page) => page.on("request", (request) => requested.push(request.url()));
  const page = await openPage(t, browser, link, { prepare });
  const hasCore = () => requested.some((url) => url.endsWith(".wasm"));

  await buttonOf(page, "Play").click();
  assert.equal(hasCore(), false);
  await page.getByLabel("Your name").fill("ada");
  await page.keyboard.press("Enter");
  await buttonOf(page, "Ready").click();
  assert.equal(hasCore(), true);
  await terminal.press("Enter");
  await roundRuns(page);
  for (let piece = 0; piece < 20; piece++) await page.keyboard.press("Space");

  assert.match(await headlineOf(page), /^bo wins/);
  await terminal.waitFor(/bo wins[^]*1 bo[^]*2 ada/);
});

test("the lobby's solo room is played, paused, restarted and played again", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, server.url);
  await page.getByLabel("Room name").fill("club");
  await page.getByLabel("Seats").fill("1");
  await page.getByLabel("Your name").fill("ada");
  await buttonOf(page, "Make the room").click();
  await buttonOf(page, "Host").waitFor();
  await page.getByText("for as long as they last").waitFor();
  await buttonOf(page, "Start").click();
  assert.equal(await buttonOf(page, "Pause").isDisabled(), true);
  await roundRuns(page);
  const watcher = await join(t, server, "club", { role: "spectator" });

  await page.keyboard.press("Escape");
  await buttonOf(page, "Resume").waitFor();
  await watcher.until(() => watcher.room.paused);
  await page.keyboard.press("Escape");
  await buttonOf(page, "Pause").waitFor();
  await page.keyboard.press("r");
  await page.getByRole("timer", { name: "Countdown" }).waitFor();
  await roundRuns(page);
  for (let piece = 0; piece < 20; piece++) await page.keyboard.press("Space");
  await buttonOf(page, "Play again").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("timer", { name: "Countdown" }).waitFor();
});

test("a full room says so, and is watched instead", async (t) => {
  const server = await startServer(t);
  await join(t, server, "club", { name: "bo", settings: { seats: 1 } });
  const page = await openPage(t, browser, `${server.url}/r/club?play=ada`);
  assert.match(await page.getByRole("alert").textContent(), /no free seat/);
  assert.equal(await buttonOf(page, "Room is full").isDisabled(), true);
});

for (const [query, predicts] of [
  ["", true],
  ["&thin", false],
]) {
  test(`a page that ${predicts ? "predicts stamps its inputs" : "is thin sends bare inputs"}, and wins`, async (t) => {
    const sent = recordSending();
    const { bo, page } = await startDuel(t, await startServer(t), { query, prepare: sent.prepare });
    await dropPiece(page, bo);
    topOut(bo);
    assert.match(await headlineOf(page), /^ada wins/);

    assert.ok((await paintedCells(page, "ada")) > 5, "the dropped piece is drawn as well as the next");
    for (const message of sent.messages) assertValid("ClientMessage", message);
    assert.equal(sent.messages[0].predict, predicts);
    assert.equal("tick" in sent.messages.find(({ actions }) => actions?.includes("drop")), predicts);
  });
}

test("a reloaded page has its seat and its board back, and plays on", async (t) => {
  const { bo, page } = await startDuel(t, await startServer(t));
  for (let piece = 0; piece < 3; piece++) await dropPiece(page, bo);

  await page.reload();
  await boardOf(page, "ada").getByText("you").waitFor();
  assert.ok((await paintedCells(page, "ada")) > 12, "three locked pieces are drawn, and the next");
  await dropPiece(page, bo);
  assert.deepEqual(
    bo.room.players.map(({ name }) => name),
    ["bo", "ada"],
  );
});

test("a lost connection is made again with the seat, and the key that was held is not", async (t) => {
  const server = await startServer(t);
  const route = await startDelayProxy(t, server, { roundTripMs: 200 });
  const { bo, page } = await startDuel(t, server, { route });
  await page.keyboard.down("ArrowLeft");
  await bo.until(() => bo.boards.get(1).piece.x < 4);

  route.cut();
  await page.getByText("Connection lost").waitFor();
  await page.getByText("Connection lost").waitFor({ state: "detached" });
  await roundRuns(page);
  await dropPiece(page, bo);
  await bo.until(() => bo.boards.get(1).piece.y < 20);
  assert.equal(bo.boards.get(1).piece.x, 4);
});

test("a connection that stays open but has gone silent is replaced", async (t) => {
  const sockets = [];
  const prepare = (page) => page.routeWebSocket(/club/, (socket) => sockets.push(socket.connectToServer()));
  const { bo, page } = await startDuel(t, await startServer(t), { prepare });

  sockets[0].onMessage(() => {});
  await page.keyboard.press("ArrowUp");
  await page.getByText("No word from the server").waitFor();
  await bo.until(() => !bo.room.players[1].connected);
  await bo.until(() => bo.room.players[1].connected);
  assert.equal(sockets.length, 2);
  await page.getByText("Connection lost").waitFor({ state: "detached" });
  await dropPiece(page, bo);
});

test("a duplicated tab takes the seat, and the first does not take it back even when reloaded", async (t) => {
  const { bo, page } = await startDuel(t, await startServer(t));
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  assert.match(await page.getByRole("alert").textContent(), /taken over/);

  await page.reload();
  await buttonOf(page, "Play").waitFor();
  await boardOf(copy, "ada").getByText("you").waitFor();
  await dropPiece(copy, bo);
});

test("going back to watching asks first, and then forfeits at once", async (t) => {
  const { bo, page } = await startDuel(t, await startServer(t));
  await page.keyboard.press("q");
  await buttonOf(page, "Keep playing").waitFor();
  await page.keyboard.press("Space");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await dropPiece(page, bo);

  await buttonOf(page, "Watch").click();
  await buttonOf(page, "Give up and watch").click();
  await buttonOf(page, "Play").waitFor();
  assert.equal((await bo.next("result")).standings[1].ending.reason, "forfeit");
});

test("leaving for the lobby asks first, and forfeits without the seat being held", async (t) => {
  const { bo, page } = await startDuel(t, await startServer(t));
  await page.getByRole("link", { name: "all rooms" }).click();
  await buttonOf(page, "Keep playing").click();
  await dropPiece(page, bo);

  await page.getByRole("link", { name: "all rooms" }).click();
  await buttonOf(page, "Give up and leave").click();
  await buttonOf(page, "Make the room").waitFor();
  await bo.until(() => bo.room.result || !bo.room.players[1]?.connected);
  assert.deepEqual(
    bo.room.players.map(({ name }) => name),
    ["bo"],
  );
});
