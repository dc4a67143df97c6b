import assert from "node:assert/strict";
import { test } from "node:test";
import { bind, bindingsUnder, controlOfKey, defaultBindings } from "../../client/web/src/room/input/bindings";
import { heldOn, type PadState } from "../../client/web/src/room/input/gamepad";
import { labelOfKey, learnLabel } from "../../client/web/src/room/input/key-labels";
import { HeldActions } from "../../client/web/src/room/play/held";

function pad(pressed: number[], axes: number[] = [0, 0]): PadState {
  return {
    index: 0,
    axes,
    buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: pressed.includes(button) })),
  };
}

const controlsOn = (state: PadState) => [...heldOn([state]).values()];

test("binding a key takes it from what had it", () => {
  const { cw, hold } = bind(defaultBindings, "hold", "KeyX");
  assert.deepEqual({ cw, hold }, { cw: ["ArrowUp"], hold: ["KeyC", "KeyX"] });
});

test("Space turns where the rule set says so, unless the player has moved it", () => {
  const spaceDoes = (space_turns: boolean, bindings = defaultBindings) =>
    controlOfKey(bindingsUnder({ space_turns }, bindings), "Space");
  assert.deepEqual([spaceDoes(false), spaceDoes(true)], ["drop", "cw"]);
  assert.equal(spaceDoes(true, bind(defaultBindings, "down", "Space")), "down");
});

test("a key is labelled by what it has been seen to type, but not with Shift", () => {
  assert.deepEqual(["KeyZ", "ShiftLeft", "Numpad4", "ArrowUp"].map(labelOfKey), ["Z", "Shift Left", "Numpad 4", "↑"]);
  learnLabel({ code: "KeyZ", key: "w", shiftKey: false, altKey: false });
  learnLabel({ code: "Digit1", key: "!", shiftKey: true, altKey: false });
  learnLabel({ code: "Space", key: " ", shiftKey: false, altKey: false });
  assert.deepEqual(["KeyZ", "Digit1", "Space"].map(labelOfKey), ["W", "1", "Space"]);
});

test("an action that two keys hold acts for each, and is released with the last", () => {
  const held = new HeldActions();
  const [down, up] = [true, false].map((down) => ({ action: "cw", down }));
  assert.deepEqual(held.press("ArrowUp", "cw"), [down]);
  assert.deepEqual(held.press("KeyX", "cw"), [up, down]);
  assert.deepEqual(held.release("ArrowUp"), []);
  assert.deepEqual(held.release("KeyX"), [up]);
});

test("a key that was let go for the player is not released again", () => {
  const held = new HeldActions();
  held.press("ArrowLeft", "left");
  held.clear();
  assert.deepEqual(held.release("ArrowLeft"), []);
});

test("a gamepad's buttons are read by the standard mapping", () => {
  assert.deepEqual(controlsOn(pad([0, 14])), ["cw", "left"]);
  assert.deepEqual(controlsOn(pad([9])), ["ready", "pause"]);
  assert.deepEqual(controlsOn({ index: 0, buttons: [], axes: [] }), []);
});

test("a stick has a dead zone, goes one way at a time, and never drops hard", () => {
  const pushed = (x: number, y: number) => controlsOn(pad([], [x, y]));
  assert.deepEqual(
    [pushed(0.3, 0.3), pushed(-0.8, 0.6), pushed(0.6, 0.8), pushed(0, -1)],
    [[], ["left"], ["down"], []],
  );
});
