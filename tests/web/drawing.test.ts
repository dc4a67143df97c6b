import assert from "node:assert/strict";
import { test } from "node:test";
import { happeningsBetween } from "../../client/web/src/room/arena/happenings";
import { stackOf } from "../../client/web/src/room/draw/field";
import { attackPerMinute, formatTime, piecesPerSecond } from "../../client/web/src/room/session/clock";
import { ordinal } from "../../client/web/src/common/words";
import { board, boardsOf, clearedAt, toppedOutAt } from "./fixtures";

const quiet = boardsOf(board(0), board(1));
const eventful = boardsOf(board(0, clearedAt(100)), board(1, toppedOutAt(101)));

test("cleared rows stay as a gap where they were", () => {
  assert.deepEqual(stackOf({ rows: ["T...", "JJ..", "GGG."], gap: [1, 3] }), ["GGG.", "", "JJ..", "", "T..."]);
});

test("a clear and a knock-out are animated once", () => {
  const happenings = happeningsBetween(quiet, eventful, 102).map(({ is, seat }) => `${is} ${seat}`);
  assert.deepEqual(happenings, ["clear 0", "knockout 1"]);
  assert.deepEqual(happeningsBetween(eventful, eventful, 103), []);
});

test("what happened before we looked is not animated", () => {
  assert.deepEqual(happeningsBetween(quiet, eventful, 600), []);
  assert.deepEqual(happeningsBetween(boardsOf(), eventful, 102), []);
});

test("time is shown to the second, or to the millisecond", () => {
  assert.equal(formatTime(7521, false), "2:05");
  assert.equal(formatTime(7521, true), "02:05:350");
});

test("rates are per second and per minute, and are not wild at the start", () => {
  assert.deepEqual([piecesPerSecond(45, 1800), attackPerMinute(20, 1800)], ["1.50", "40.0"]);
  assert.deepEqual([piecesPerSecond(0, 0), piecesPerSecond(1, 2)], ["0.00", "1.00"]);
});

test("places have their English endings", () => {
  assert.equal([1, 2, 3, 4, 11, 12, 21, 100].map(ordinal).join(" "), "1st 2nd 3rd 4th 11th 12th 21st 100th");
});
