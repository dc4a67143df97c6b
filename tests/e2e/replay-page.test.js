// A round on the real server, and the ways that lead from it to its replay.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { autoplay } from "./support/autoplayer.js";
import { boardOf, buttonOf, headlineOf, launchBrowser, openPage, paintedCells, phone } from "./support/browser.js";
import { join } from "./support/client.js";
import { fixture, verify } from "./support/replay.js";
import { program, startServer } from "./support/server.js";
import { openTerminal } from "./support/terminal.js";

const unknownId = "A".repeat(22);

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const linkOf = (page, name) => page.getByRole("link", { name });
const timeOn = (page, time) => page.getByRole("timer", { name: "Play time" }).getByText(time).waitFor();

/** Opens the viewer, with `file` in place of what the server has. */
function openViewer(t, server, file, options) {
  const prepare = (page) => page.route("**/api/replays/*", (route) => route.fulfill({ body: file }));
  return openPage(t, browser, `${server.url}/replay/${unknownId}`, { prepare, ...options });
}

test("a round's result leads to its replay, which verifies by link and by file", async (t) => {
  const server = await startServer(t);
  const rules = { preset: "modern", clear_attack: [2, 4, 6, 8] };
  const ada = await join(t, server, "club", { name: "<b>ada", settings: { rules } });
  const bob = await openTerminal(t, [program("topout"), "join", `${server.url}/r/club`, "--name", "bob"]);
  const room = await openPage(t, browser, `${server.url}/r/club`);
  autoplay(ada, { piecesPerSecond: 10 });
  ada.send({ type: "ready", ready: true });
  await bob.waitFor("when you are ready");
  await bob.press("Enter");
  await ada.until(() => ada.board?.attack > 0);
  const dropping = setInterval(() => void bob.press("Left", "Space"), 150).unref();
  const result = await ada.next("result").finally(() => clearInterval(dropping));

  const link = `${server.url}/replay/${result.replay}`;
  await bob.waitFor(`Replay ${link}`);
  assert.equal(await linkOf(room, "Watch the replay").getAttribute("href"), link);
  for (const source of [link, `${server.url}/api/replays/${result.replay}`]) {
    const { status, output } = await verify(source);
    assert.match(output, /^Verified: [1-9]\d* attacks? .*\n<b>ada wins the round/);
    assert.equal(status, 0);
  }

  const page = await openPage(t, browser, await linkOf(room, "Earlier rounds").getAttribute("href"));
  await linkOf(page, "<b>ada vs bob").waitFor();
  await page.goto(server.url);
  await linkOf(page, "History").click();
  await linkOf(page, "<b>ada wins the match").click();
  await buttonOf(page, "Pause").waitFor();
  await page.keyboard.press("End");
  assert.equal(await headlineOf(page), "<b>ada wins the round");
  const standingsOn = (each) => each.getByRole("table", { name: "Standings" }).textContent();
  assert.equal(await standingsOn(page), await standingsOn(room));

  const [download] = await Promise.all([page.waitForEvent("download"), linkOf(page, "Download").click()]);
  assert.equal(download.suggestedFilename(), `topout-${result.replay}.json`);
  assert.equal((await verify(await download.path())).status, 0);
});

test("the viewer plays, pauses and seeks, by keys and by touch", async (t) => {
  const page = await openViewer(t, await startServer(t), await readFile(fixture("ten-minutes")), phone);
  await timeOn(page, /0:0[1-9]/);
  await buttonOf(page, "Pause").tap();
  await buttonOf(page, "Faster").tap();
  await page.getByText("2×").waitFor();

  const picture = async () => [
    await boardOf(page, "ada").locator(".figures").textContent(),
    await paintedCells(page, "ada"),
  ];
  await page.keyboard.press("5");
  await timeOn(page, "5:00");
  const halfway = await picture();
  await page.getByRole("slider", { name: "Position" }).fill("18300");
  await timeOn(page, "5:05");
  assert.notDeepEqual(await picture(), halfway);
  await page.keyboard.press("ArrowLeft");
  await timeOn(page, "5:00");
  assert.deepEqual(await picture(), halfway);

  await page.keyboard.press("End");
  await buttonOf(page, "Watch again").tap();
  await timeOn(page, /0:0[1-9]/);
  assert.equal(await page.getByRole("status", { name: "Result" }).count(), 0);
});

test("a replay that is missing, cut or altered says so", async (t) => {
  const server = await startServer(t);
  const link = `${server.url}/replay/${unknownId}`;
  const { status, output } = await verify(link);
  assert.match(output, /has no such replay/);
  assert.equal(status, 1);

  const alertOn = async (opening) => (await opening).getByRole("alert").textContent();
  const text = await readFile(fixture("v1"), "utf8");
  assert.match(await alertOn(openPage(t, browser, link)), /no such replay/);
  assert.match(await alertOn(openViewer(t, server, text.slice(0, 3000))), /cut short/);
  assert.match(await alertOn(openViewer(t, server, text.replace("[0,2]", "[1]"))), /the win is recorded for bob/);
});

test("the history says when it is empty, and fetches older rounds when asked", async (t) => {
  const server = await startServer(t);
  const page = await openPage(t, browser, `${server.url}/history?room=Club`);
  await page.getByText("No rounds to show").waitFor();

  const round = { room: "club", finished_at: 1, rules: "modern", ticks: 60, players: 1, names: ["ada"] };
  const answers = {
    "?room=club": { rounds: [{ ...round, id: "new", headline: "Newer" }], next: "a&b" },
    "?room=club&before=a%26b": { rounds: [{ ...round, id: "old", headline: "Older" }], next: null },
  };
  await page.route("**/api/history*", (route) =>
    route.fulfill({ json: answers[new URL(route.request().url()).search] }),
  );
  await page.reload();
  await buttonOf(page, "Older rounds").click();
  await linkOf(page, "Older ada").waitFor();
  assert.deepEqual(await page.locator(".round strong").allTextContents(), ["Newer", "Older"]);
  assert.equal(await buttonOf(page, "Older rounds").count(), 0);
});
