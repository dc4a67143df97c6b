import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { tickAt } from "../../client/web/src/room/session/clock";
import { maxStates } from "../../client/web/src/room/session/playout";
import { Session } from "../../client/web/src/room/session/session";
import cases from "../fixtures/playout.json";
import { board } from "./fixtures";
import { fakeNetwork } from "./network";

const welcome = { type: "welcome", protocol: 1, seat: 0, resume: "token", name: "ada", link: null };

/** We are seat 0 in a duel. Each state sets a board's score to its tick, so a score tells which state is shown. */
async function duel(t: TestContext) {
  const { tell, sockets } = fakeNetwork(t);
  let nowMs = 0;
  t.mock.method(performance, "now", () => nowMs);
  const changes: (number | undefined)[] = [];
  const shown = (seat = 1) => session.model.boards.get(seat)?.score;
  const session: Session = new Session("club", false, () => changes.push(shown()));
  await session.join();
  tell(welcome);
  tell({ type: "room", phase: "playing", paused: false, starts_in_ms: null });
  tell({ type: "state", tick: 0, boards: [board(0), board(1)] });

  const waitUntil = (ms: number) => {
    while (nowMs < ms) {
      nowMs++;
      t.mock.timers.tick(1);
    }
  };
  const move = (tick: number) => tell({ type: "state", tick, boards: [{ seat: 1, score: tick }] });
  const burst = () => {
    waitUntil(100);
    for (let tick = 1; tick <= 6; tick++) move(tick);
  };
  return { session, sockets, changes, tell, shown, waitUntil, move, burst };
}

// The console's playout is held to the same file.
for (const [name, steps] of Object.entries(cases)) {
  test(name, async (t) => {
    const { shown, waitUntil, move } = await duel(t);
    for (const step of steps) {
      waitUntil(step.at);
      for (const tick of step.arrive) move(tick);
      assert.equal(shown(), step.shown, `at ${step.at} ms`);
    }
  });
}

test("the page is told of each state as it is shown", async (t) => {
  const { changes, waitUntil, burst } = await duel(t);
  burst();
  changes.length = 0;
  waitUntil(1000);
  assert.deepEqual(changes, [2, 3, 4, 5, 6]);
});

test("our own board is never delayed", async (t) => {
  const { tell, shown, burst } = await duel(t);
  burst();
  tell({ type: "state", tick: 6, boards: [0, 1].map((seat) => ({ seat, score: 7 })) });
  assert.deepEqual([shown(0), shown(1)], [7, 1]);
});

test("a state that was held up does not set the clock back", async (t) => {
  const { session, waitUntil, move } = await duel(t);
  waitUntil(100);
  move(3);
  assert.equal(tickAt(session.model.clock, 100), 6);
});

for (const [outcome, message, score] of [
  ["a result shows the final boards", { type: "result", headline: "ada wins" }, 6],
  ["a pause shows what is queued", { type: "room", paused: true }, 6],
  ["a new spectator hurries nothing", { type: "room", spectators: 1 }, 1],
] as const) {
  test(outcome, async (t) => {
    const { tell, shown, burst } = await duel(t);
    burst();
    tell(message);
    assert.equal(shown(), score);
  });
}

for (const [name, message] of Object.entries({ welcome, countdown: { type: "room", phase: "countdown" } })) {
  test(`nothing queued outlives a ${name}`, async (t) => {
    const { session, tell, waitUntil, burst } = await duel(t);
    burst();
    tell(message);
    waitUntil(1000);
    assert.equal(session.model.boards.size, 0);
  });
}

test("a lost connection shows what is queued", async (t) => {
  const { sockets, shown, burst } = await duel(t);
  burst();
  sockets.at(-1)?.onclose?.();
  assert.equal(shown(), 6);
});

test("a hidden tab, whose timers sleep, keeps up by the states that arrive", async (t) => {
  const { shown, move, burst } = await duel(t);
  burst();
  t.mock.method(performance, "now", () => 500);
  move(30);
  assert.equal(shown(), 6);
});

test("the queue is bounded", async (t) => {
  const { shown, move, burst } = await duel(t);
  burst();
  for (let count = 0; count < maxStates; count++) move(6);
  assert.equal(shown(), 6);
});
