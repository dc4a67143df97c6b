import assert from "node:assert/strict";
import { test } from "node:test";
import type { ServerMessage } from "../../client/web/src/protocol";
import { tickAt } from "../../client/web/src/room/session/clock";
import { applyMessage, maxFeedLines } from "../../client/web/src/room/session/model";
import { after, board } from "./fixtures";

const playing: ServerMessage = { type: "room", phase: "playing", paused: false, starts_in_ms: null };
const duel: ServerMessage = { type: "state", tick: 0, boards: [board(0, { rows: ["TTT."], hold: "I" }), board(1)] };

test("a room patch changes only the fields that it carries", () => {
  const { room } = after({ type: "room", name: "club", spectators: 1, host: 0 }, { type: "room", host: null });
  assert.deepEqual([room?.name, room?.spectators, room?.host], ["club", 1, null]);
});

test("boards merge by seat, and each value is replaced whole", () => {
  const { boards } = after(duel, { type: "state", tick: 5, boards: [{ seat: 0, rows: [], lines: 1 }] });
  assert.deepEqual([...boards.values()], [board(0, { hold: "I", lines: 1 }), board(1)]);
});

test("a board that did not change stays the same object, and the older model is left alone", () => {
  const before = after(duel);
  const { boards } = applyMessage(before, { type: "state", tick: 5, boards: [{ seat: 0, lines: 1 }] }, 0);
  assert.equal(boards.get(1), before.boards.get(1));
  assert.equal(before.boards.get(0)?.lines, 0);
});

test("a countdown empties the boards, but a change to the room during it does not", () => {
  const countdown: ServerMessage = { type: "room", phase: "countdown" };
  assert.equal(after(duel, countdown).boards.size, 0);
  assert.equal(after(countdown, duel, { type: "room", spectators: 2 }).boards.size, 2);
});

test("a welcome forgets the boards and keeps the chat", () => {
  const welcome: ServerMessage = { type: "welcome", protocol: 1, seat: null, resume: null, name: "ada", link: null };
  const { boards, feed } = after(duel, { type: "chat", name: "bo", text: "gg" }, welcome);
  assert.equal(boards.size, 0);
  assert.deepEqual(feed, [{ id: 1, name: "bo", text: "gg" }]);
});

test("the time to the next phase counts from the message that gave it", () => {
  const starting: ServerMessage = { type: "room", starts_in_ms: 3000 };
  assert.equal(after(500, starting, 2000, { type: "room", spectators: 2 }).nextPhaseAtMs, 3500);
  assert.equal(after(500, starting, 3500, playing).nextPhaseAtMs, null);
});

test("the clock runs between states, stands still in a pause, and goes on from there", () => {
  const untilPause = [playing, 1000, { ...duel, tick: 60 }, 1500, { type: "room", paused: true }] as const;
  assert.equal(tickAt(after(...untilPause).clock, 9000), 90);
  assert.equal(tickAt(after(...untilPause, 9000, { type: "room", paused: false }).clock, 10_000), 150);
});

test("the clock stops at the round's last tick", () => {
  const { clock } = after(playing, { ...duel, tick: 600 }, 80, { type: "room", phase: "waiting" });
  assert.equal(tickAt(clock, 5000), 600);
});

test("the feed keeps only its newest lines", () => {
  const chat = (line: number): ServerMessage => ({ type: "chat", name: "ada", text: `line ${line}` });
  const { feed } = after(...Array.from({ length: maxFeedLines + 5 }, (_, line) => chat(line)));
  assert.equal(feed.length, maxFeedLines);
  assert.equal(feed[0]?.text, "line 5");
});

test("a message of an unknown type changes nothing", () => {
  const model = after(duel);
  assert.equal(applyMessage(model, { type: "fireworks" } as unknown as ServerMessage, 0), model);
});
