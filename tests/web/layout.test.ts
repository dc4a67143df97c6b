import assert from "node:assert/strict";
import { test } from "node:test";
import { showsName, type FieldShape } from "../../client/web/src/room/arena/card";
import type { Rect } from "../../client/web/src/room/arena/geometry";
import {
  layOut,
  layOutForPlayer,
  spotlightSize,
  type Layout,
  type Screen,
} from "../../client/web/src/room/arena/layout";

const projector: Screen = { width: 1600, height: 990, pixelRatio: 1 };
const laptop: Screen = { width: 980, height: 620, pixelRatio: 1.25 };
const phone: Screen = { width: 382, height: 660, pixelRatio: 3 };
const phoneOnItsSide: Screen = { width: 820, height: 320, pixelRatio: 3 };

const usual: FieldShape = { width: 10, visible_rows: 20, spawn_rows: 2 };
const shapes: FieldShape[] = [
  usual,
  { width: 14, visible_rows: 24, spawn_rows: 3 },
  { width: 16, visible_rows: 40, spawn_rows: 4 },
  { width: 4, visible_rows: 40, spawn_rows: 2 },
  { width: 16, visible_rows: 4, spawn_rows: 2 },
  { width: 4, visible_rows: 4, spawn_rows: 0 },
];

type Check = (layout: Layout, screen: Screen, count: number, label: string) => void;

const playerAmong: typeof layOut = (screen, shape, count) => layOutForPlayer(screen, shape, count - 1);

function forEveryLayout(check: Check, arrangers = [layOut, playerAmong]): void {
  for (const screen of [projector, laptop, phone, phoneOnItsSide]) {
    for (const shape of shapes) {
      for (const count of [1, 2, 3, 4, 5, 8, 9, 17, 40, 99, 100]) {
        for (const arrange of arrangers) {
          check(
            arrange(screen, shape, count),
            screen,
            count,
            `${arrange.name} ${JSON.stringify({ screen, shape, count })}`,
          );
        }
      }
    }
  }
}

// Each corner is rounded to a device pixel.
const rounding = 1;

function overlap(a: Rect, b: Rect): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > rounding && down > rounding;
}

test("every board has a slot", () => {
  forEveryLayout(
    ({ large, small }, _screen, count, label) => {
      assert.deepEqual([large.length, small.length], small.length > 0 ? [spotlightSize, count] : [count, 0], label);
    },
    [layOut],
  );
});

test("boards are all small where two large ones cannot fit", () => {
  const { large, small } = layOut({ ...phone, height: 260 }, usual, 4);
  assert.deepEqual([large.length, small.length], [0, 4]);
});

test("a player has one slot for each board, and none is larger than their own", () => {
  forEveryLayout(
    ({ large, small }, _screen, count, label) => {
      assert.equal(large.length + small.length, count, label);
      assert.equal(large[0]?.cell, Math.max(...[...large, ...small].map(({ cell }) => cell)), label);
    },
    [playerAmong],
  );
});

test("on a phone a player's board is as large among a hundred as in a duel, and larger than a spectator's", () => {
  const [inDuel, inCrowd, watched] = [
    playerAmong(phone, usual, 2),
    playerAmong(phone, usual, 100),
    layOut(phone, usual, 2),
  ];
  assert.deepEqual(inCrowd.large, inDuel.large);
  assert.ok((inDuel.large[0]?.cell ?? 0) > 1.3 * (watched.large[0]?.cell ?? Infinity));
});

test("slots stay on the screen and off each other", () => {
  forEveryLayout(({ large, small }, screen, _count, label) => {
    const slots = [...large, ...small];
    slots.forEach((slot, index) => {
      const margin = Math.min(slot.x, slot.y, screen.width - slot.x - slot.width, screen.height - slot.y - slot.height);
      assert.ok(margin >= -rounding, label);
      assert.ok(!slots.slice(index + 1).some((other) => overlap(slot, other)), label);
    });
  });
});

test("cells are whole device pixels", () => {
  forEveryLayout(({ large, small }, { pixelRatio }, _count, label) => {
    for (const { cell } of [...large, ...small]) {
      assert.ok(Math.abs(cell * pixelRatio - Math.round(cell * pixelRatio)) < 1e-9, label);
    }
  });
});

test("a duel is side by side, with the previews beside the fields on a projector and above them on a phone", () => {
  for (const [screen, form] of [
    [projector, "wide"],
    [phone, "tall"],
  ] as const) {
    const [left, right] = layOut(screen, usual, 2).large;
    assert.ok(left && right && left.x < right.x);
    assert.deepEqual([left.y, left.form], [right.y, form]);
  }
});

test("eight boards are all large on a projector, but not on a phone", () => {
  assert.equal(layOut(projector, usual, 8).large.length, 8);
  assert.equal(layOut(phone, usual, 8).large.length, spotlightSize);
});

test("on a projector a hundred boards keep their names, around two that are easy to read", () => {
  const { large, small } = layOut(projector, usual, 100);
  assert.ok(small.every(showsName));
  assert.ok(large.every(({ cell }) => cell >= 24));
});

test("a screen with no room still gives every board a slot", () => {
  assert.equal(layOut({ width: 0, height: 0, pixelRatio: 1 }, usual, 100).small.length, 100);
});
