import assert from "node:assert/strict";
import { test } from "node:test";
import type { RoomView } from "../../client/web/src/protocol";
import { figuresOf } from "../../client/web/src/room/arena/Figures";
import { GameCore } from "../../client/web/src/room/play/core";
import { Pilot } from "../../client/web/src/room/play/pilot";
import { Session } from "../../client/web/src/room/session/session";
import { board } from "./fixtures";
import { fakeNetwork } from "./network";

const ignore = () => undefined;
const welcome = { type: "welcome", protocol: 1, seat: 0, resume: "token", name: "ada", link: null } as const;

test("a new password is kept only by a host between matches", async (t) => {
  const { tell } = fakeNetwork(t);
  const session = new Session("club", true, ignore);
  await session.join();
  tell(welcome);
  tell({ type: "room", players: [{ seat: 0, name: "ada" }], roster: [] });
  const keptUnder = (room: Partial<RoomView>) => {
    tell({ type: "room", ...room });
    session.configure({ password: "sesame" });
    return session.password;
  };
  assert.equal(keptUnder({ host: 1, round: 0 }), "");
  assert.equal(keptUnder({ host: 0, round: 1 }), "");
  assert.equal(keptUnder({ host: 0, round: 0 }), "sesame");
});

test("misses add up over connections", async (t) => {
  const poll = () => ({ send: [], board: null, ping_ms: null, misses: 2, stalled: false, wake_in_ms: null });
  const core = { start: ignore, receive: ignore, releaseAll: ignore, handlingRanges: () => null, poll };
  t.mock.method(globalThis, "fetch", ignore);
  t.mock.method(GameCore, "load", () => core);
  const pilot = new Pilot({ send: ignore, changed: ignore });
  await pilot.load();
  pilot.receive(welcome, "");
  pilot.stop();
  pilot.stop();
  pilot.receive(welcome, "");
  assert.equal(pilot.readings.misses, 4);
});

test("whatever a player says is followed by a check of the line", async (t) => {
  const { tell, sockets } = fakeNetwork(t);
  const send: object[] = [];
  const poll = () => ({ send: send.splice(0), board: null, ping_ms: null, misses: 0, wake_in_ms: null });
  const checkLine = () => send.push({ type: "ping" });
  t.mock.method(globalThis, "fetch", ignore);
  t.mock.method(GameCore, "load", () => ({ start: ignore, receive: ignore, handlingRanges: ignore, checkLine, poll }));
  const session = new Session("club", true, ignore);
  await session.join({ role: "player" });
  tell(welcome);
  session.send({ type: "ready", ready: true });
  assert.deepEqual(sockets[0]?.sent, ['{"type":"ready","ready":true}', '{"type":"ping"}']);
});

test("pieces a second count the time in which the server was silent", (t) => {
  t.mock.method(performance, "now", () => 8000);
  const room = { settings: { seats: 1 } } as RoomView;
  const clock = { tick: 120, runningSinceMs: 0 };
  const figures = new Map(figuresOf({ board: board(0, { pieces: 20 }), room, clock, terse: true }));
  assert.equal(figures.get("PPS"), "2.00");
});
