import assert from "node:assert/strict";
import { test } from "node:test";
import { holdTicks, lingerTicks, moveSpotlight, noSpotlight } from "../../client/web/src/room/arena/spotlight";
import { board, boardsOf, toppedOutAt } from "./fixtures";

const opening = moveSpotlight(noSpotlight, boardsOf(board(0), board(1), board(2), board(3)), 0, null);

test("the leaders are those still playing with the most knock-outs, then the most attack", () => {
  const boards = boardsOf(
    board(0, { knockouts: 9, ...toppedOutAt(10) }),
    board(1, { attack: 5 }),
    board(2, { attack: 20 }),
    board(3, { knockouts: 1 }),
  );
  assert.deepEqual(new Set(moveSpotlight(noSpotlight, boards, 500, null).seats), new Set([3, 2]));
});

test("a new leader waits a while, and whoever stays keeps their side", () => {
  const boards = boardsOf(board(0, { attack: 4 }), board(1), board(2, { attack: 9 }), board(3));
  assert.deepEqual(moveSpotlight(opening, boards, holdTicks - 1, null).seats, [0, 1]);
  assert.deepEqual(moveSpotlight(opening, boards, holdTicks, null).seats, [0, 2]);
});

test("a leader who tops out is seen to do so, and then replaced", () => {
  const boards = boardsOf(board(0, toppedOutAt(100)), board(1), board(2), board(3));
  assert.deepEqual(moveSpotlight(opening, boards, 101, null).seats, [0, 1]);
  assert.deepEqual(moveSpotlight(opening, boards, 100 + lingerTicks, null).seats, [2, 1]);
});

test("a picked board is shown at once with its target, or with the leader if it has none", () => {
  const boards = boardsOf(board(0), board(1, { attack: 3 }), board(2), board(3, { target: 2 }));
  assert.deepEqual(moveSpotlight(opening, boards, 1, 3).seats, [3, 2]);
  assert.deepEqual(moveSpotlight(opening, boards, 1, 2).seats, [2, 1]);
});

test("a pick from an earlier match gives way to the leaders", () => {
  assert.deepEqual(moveSpotlight(opening, boardsOf(board(0), board(1), board(2)), 1, 7).seats, [0, 1]);
});
