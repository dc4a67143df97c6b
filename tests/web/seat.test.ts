import assert from "node:assert/strict";
import { test } from "node:test";
import type { BoardView, PlayerView, Result, ServerMessage } from "../../client/web/src/protocol";
import { applyMessage, withBoard, type Model } from "../../client/web/src/room/session/model";
import { ownSeatOf } from "../../client/web/src/room/session/own-seat";
import { cuesBetween } from "../../client/web/src/room/sound/cues";
import { after, board, clearedAt, toppedOutAt } from "./fixtures";

const player = (seat: number, name: string): PlayerView => {
  const handicap = { send_percent: 100, receive_percent: 100 };
  return { seat, name, ready: false, connected: true, wins: 0, team: 0, muted: false, bot: false, ...handicap };
};
const piece = { kind: "T", x: 4, y: 20, rot: 0, ghost: 0 } as const;

function duelSeenFrom(seat: number | null): Model {
  const players = [player(0, "ada"), player(1, "bo")];
  return after(
    { type: "welcome", protocol: 1, seat, resume: null, name: "ada", link: null },
    { type: "room", phase: "playing", round: 1, host: 0, players, roster: players, result: null },
    { type: "state", tick: 100, boards: [board(0, { piece }), board(1, { piece })] },
  );
}

const duel = duelSeenFrom(0);
const then = (model: Model, message: ServerMessage) => applyMessage(model, message, 0);
const predicted = (fields: Partial<BoardView>) => withBoard(duel, board(0, { piece, ...fields }));

test("a predicted board stands in for the server's, but not once the boards are gone", () => {
  assert.equal(predicted({ lines: 3 }).boards.get(0)?.lines, 3);
  assert.equal(duel.boards.get(0)?.lines, 0);
  assert.equal(withBoard(then(duel, { type: "room", phase: "countdown" }), board(0)).boards.size, 0);
});

test("a newcomer to a seat does not own the board that was left in it", () => {
  const later = then(duel, { type: "room", round: 0, players: [player(0, "cy")] });
  assert.deepEqual([ownSeatOf(duel)?.inMatch, ownSeatOf(later)?.hasBoard], [true, false]);
  assert.equal(ownSeatOf(duelSeenFrom(null)), null);
});

test("a player hears their own piece move, turn and be held, but not fall", () => {
  const changes = [{ piece: { ...piece, x: 3 } }, { piece: { ...piece, x: 3, rot: 1 } }, { hold_used: true }];
  const heard = [...changes, { piece: { ...piece, y: 19 } }].map((fields) => cuesBetween(duel, predicted(fields)));
  assert.deepEqual(heard, [["move"], ["turn"], ["hold"], []]);
});

test("a clear is heard once, though it is predicted and then told", () => {
  const cleared = { pieces: 1, ...clearedAt(100) };
  const told = then(duel, { type: "state", tick: 110, boards: [board(0, { piece, ...cleared })] });
  assert.deepEqual(cuesBetween(duel, predicted(cleared)), ["lock", "attack"]);
  assert.deepEqual(cuesBetween(predicted(cleared), told), []);
});

test("garbage, a top-out and a win are heard", () => {
  const result: Result = { type: "result", winners: [0], final: true, replay: null, headline: "", standings: [] };
  assert.deepEqual(cuesBetween(duel, predicted({ incoming: 2 })), ["garbage"]);
  assert.deepEqual(cuesBetween(duel, predicted(toppedOutAt(100))), ["out"]);
  assert.deepEqual(cuesBetween(duel, then(duel, { type: "room", phase: "waiting", result })), ["won"]);
});

test("nobody hears another player's board", () => {
  const rivalClears: ServerMessage = { type: "state", tick: 100, boards: [{ seat: 1, pieces: 1, ...clearedAt(100) }] };
  for (const model of [duel, duelSeenFrom(null)]) assert.deepEqual(cuesBetween(model, then(model, rivalClears)), []);
});
