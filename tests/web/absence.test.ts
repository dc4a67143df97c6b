import assert from "node:assert/strict";
import { test } from "node:test";
import type { RoomView } from "../../client/web/src/protocol";
import { describeAbsence } from "../../client/web/src/room/session/absence";

const room = { settings: { seats: 4 } as RoomView["settings"], locked: true, round: 0, result: null };
const memory = { settings: { seats: 4, password: "sesame" }, hadMatch: false };

test("a room that is as it was left needs no words", () => {
  assert.equal(describeAbsence(memory, room), "");
  assert.equal(describeAbsence({ settings: undefined, hadMatch: true }, { ...room, round: 1 }), "");
});

test("a lost lock, other settings and a vanished match are each told", () => {
  assert.match(describeAbsence(memory, { ...room, locked: false }), /no longer locked/);
  assert.match(describeAbsence({ ...memory, settings: { seats: 2 } }, room), /settings changed/);
  assert.match(describeAbsence({ ...memory, hadMatch: true }, room), /match is gone/);
});
