// Keys, fingers and gamepads on a room's page, as the server and a spectator see them.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { boardOf, buttonOf, launchBrowser, openSeat, phone, recordSending, roundRuns } from "./support/browser.js";
import { join } from "./support/client.js";
import { startServer } from "./support/server.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** ada's page in a solo room, with a spectator who follows her board. */
async function sitAlone(t, rules, options = {}) {
  const server = await startServer(t);
  const watcher = await join(t, server, "club", { role: "spectator", settings: { seats: 1, rules } });
  const sent = recordSending();
  const page = await openSeat(t, browser, server, "ada", { ...options, prepare: sent.prepare });
  const until = (condition) => watcher.until(() => condition(watcher.boards.get(0)));
  /** Gravity is the clock: it shows that time has passed in which a held key could have acted. */
  const fallsBy = (rows) => {
    const { y } = watcher.boards.get(0).piece;
    return until(({ piece }) => piece.y <= y - rows);
  };
  return { page, watcher, until, fallsBy, actions: sent.actions };
}

async function playAlone(t, rules, options) {
  const game = await sitAlone(t, rules, options);
  await buttonOf(game.page, "Start").click();
  await roundRuns(game.page);
  return game;
}

const hintsOf = (page) => page.getByRole("list", { name: "Keys" }).getByRole("listitem").allTextContents();

test("modern: every default key acts, and a held direction slides to the wall", async (t) => {
  const { page, until, actions } = await playAlone(t, "modern");
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "x", "z", "a", "c", "Space"]) await page.keyboard.press(key);
  await until(({ pieces }) => pieces === 1);
  await page.keyboard.down("ArrowLeft");
  await until(({ piece }) => piece.x <= 1);
  await page.keyboard.down("ArrowDown");
  await until(({ piece }) => piece.y === piece.ghost);
  assert.deepEqual(actions().slice(0, 8), ["left", "right", "cw", "cw", "ccw", "flip", "hold", "drop"]);
});

test("classic: a held direction acts once, a held Down repeats, and other keys are not offered", async (t) => {
  const { page, until, fallsBy, actions } = await playAlone(t, "classic");
  for (const key of ["Space", "c", "z"]) await page.keyboard.press(key);
  await page.keyboard.down("ArrowLeft");
  await fallsBy(5);
  assert.deepEqual(actions(), ["left"]);

  await page.keyboard.down("ArrowDown");
  await until(({ pieces }) => pieces === 2);
  assert.ok(actions().filter((action) => action === "down").length > 3);
  assert.deepEqual(await hintsOf(page), ["← Left", "→ Right", "↓ Soft drop", "↑ X Turn", "Esc Pause", "R Restart"]);
});

test("space: Space turns", async (t) => {
  const { page, until } = await playAlone(t, "space");
  await page.keyboard.press("Space");
  await until(({ piece }) => piece.rot === 1);
  assert.ok((await hintsOf(page)).includes("↑ X Space Turn"));
});

test("a held key is let go when the window loses the focus, is hidden, or opens the chat", async (t) => {
  const { page, until, fallsBy, actions } = await playAlone(t, { preset: "modern", row_ms: [200] });
  const interruptions = [
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => page.keyboard.press("t"),
  ];
  for (const [locked, interrupt] of interruptions.entries()) {
    await page.keyboard.down("ArrowLeft");
    await interrupt();
    if (locked === 2) await page.keyboard.press("Escape");
    await page.keyboard.press("Space");
    await until(({ pieces }) => pieces > locked);
    await fallsBy(3);
    assert.equal(actions().at(-1), "drop", `after interruption ${locked}`);
    await page.keyboard.up("ArrowLeft");
  }
});

test("keys are bound by their place, and labelled by what they type", async (t) => {
  const { page, until } = await playAlone(t, "modern");
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await devTools.send("Input.dispatchKeyEvent", { type, code: "KeyZ", key: "w" });
  await until(({ piece }) => piece.rot === 3);
  await page.getByRole("list", { name: "Keys" }).getByText("W Turn back").waitFor();
});

test("name, keys, handling and patterns are set in a panel, and outlast a reload and damage", async (t) => {
  const { page, until, actions } = await sitAlone(t, "modern");
  await page.evaluate(() => localStorage.setItem("topout/preferences", '{"bindings":'));
  await page.reload();
  await buttonOf(page, "Start").waitFor();
  await page.keyboard.press("?");
  await buttonOf(page, "Add a key for Left").press("Enter");
  await page.keyboard.press("a");
  await page.getByRole("listitem").filter({ hasText: "Half turn" }).getByText("No key").waitFor();
  await page.getByLabel("ARR").fill("0");
  await page.getByLabel("Show ping").check();
  await page.getByLabel("Name", { exact: true }).fill("cy");
  await buttonOf(page, "Save").click();
  await page.getByText("You are cy.").waitFor();
  await page.reload();

  await buttonOf(page, "Start").click();
  await roundRuns(page);
  await page.getByText(/ping \d+ ms · misses 0/).waitFor();
  await page.keyboard.down("a");
  await until(({ piece }) => piece.x <= 1);
  await page.keyboard.up("a");
  await page.keyboard.press("Escape");
  await buttonOf(page, "Resume").waitFor();
  assert.deepEqual(actions().slice(0, 2), ["left", "left_wall"]);

  const picture = await boardOf(page, "cy")
    .locator(".field canvas")
    .evaluate((canvas) => canvas.toDataURL());
  await buttonOf(page, "Settings").click();
  await page.getByLabel("Patterns").check();
  await page.waitForFunction((plain) => document.querySelector(".field canvas").toDataURL() !== plain, picture);
});

test("a move makes a sound until the sound is turned off", async (t) => {
  const { page, until } = await playAlone(t, "modern");
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  await page.keyboard.press("ArrowLeft");
  await until(({ piece }) => piece.x === 3);
  await page.keyboard.press("m");
  await page.keyboard.press("ArrowRight");
  await until(({ piece }) => piece.x === 4);
  assert.equal(await page.evaluate(() => window.notes), 1);
});

test("on a phone two thumbs play at once, and roll from left to right, with everything on the screen", async (t) => {
  const { page, until } = await playAlone(t, "modern", phone);
  const devTools = await page.context().newCDPSession(page);
  const thumbOn = async (id, name) => {
    const { x, y, width, height } = await buttonOf(page, name).boundingBox();
    assert.ok(Math.min(width, height) >= 44, `${name} is large enough for a thumb`);
    return { id, x: x + width / 2, y: y + height / 2 };
  };
  const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [left, right, turn] = [await thumbOn(0, "Left"), await thumbOn(0, "Right"), await thumbOn(1, "Turn")];

  await touch("touchStart", left);
  await until(({ piece }) => piece.x <= 1);
  await touch("touchStart", left, turn);
  await until(({ piece }) => piece.rot === 1);
  await touch("touchMove", right, turn);
  await until(({ piece }) => piece.x >= 7);
  await touch("touchEnd");
  await buttonOf(page, "Hard drop").tap();
  await until(({ pieces }) => pieces === 1);
  await until(({ piece }) => piece.y < 20 && piece.x === 4);

  const field = await boardOf(page, "ada").locator(".field canvas").boundingBox();
  assert.ok(field.height > phone.viewport.height / 2, `the field is ${field.height} high`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), phone.viewport.height);
});

test("a gamepad starts the game, moves by pad and stick, turns, drops and pauses", async (t) => {
  const { page, watcher, until } = await sitAlone(t, "modern");
  const hold = (pressed, axes = [0, 0]) =>
    page.evaluate(
      ([pressed, axes]) => {
        const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: pressed.includes(button) }));
        navigator.getGamepads = () => [null, { index: 1, buttons, axes }];
      },
      [pressed, axes],
    );
  await hold([9]);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await roundRuns(page);

  await hold([14]);
  await until(({ piece }) => piece.x <= 1);
  await hold([0], [1, 0]);
  await until(({ piece }) => piece.rot === 1 && piece.x >= 7);
  await hold([12]);
  await until(({ pieces }) => pieces === 1);
  await hold([9]);
  await watcher.until(() => watcher.room.paused);
  assert.equal(watcher.boards.get(0).pieces, 1);
});
