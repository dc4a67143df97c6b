import assert from "node:assert/strict";
import { test } from "node:test";
import { bind, defaultBindings, unbind } from "../../client/web/src/room/input/bindings";
import { handlingWithin } from "../../client/web/src/room/play/handling";
import { preferencesIn, type Preferences } from "../../client/web/src/room/preferences/preferences";

const defaults = preferencesIn(null);

test("preferences come back as they were stored", () => {
  const chosen: Preferences = {
    name: "ada",
    bindings: unbind(bind(bind(defaultBindings, "left", "KeyA"), "quit", "ArrowLeft"), "KeyQ"),
    handling: { arr_ms: 0 },
    sound: false,
    patterns: true,
    touchPad: false,
    showsPing: true,
  };
  assert.deepEqual(preferencesIn(JSON.parse(JSON.stringify(chosen))), chosen);
});

test("anything that is not preferences gives the defaults", () => {
  for (const stored of [7, "ada", [], { name: 7, bindings: "x", handling: null, sound: 0, touchPad: "yes" }]) {
    assert.deepEqual(preferencesIn(stored), defaults);
  }
  assert.deepEqual(defaults.bindings, defaultBindings);
});

test("a damaged part does not take the sound parts with it", () => {
  const stored = { bindings: { left: [3], hold: ["KeyV"], fly: ["KeyF"] }, handling: { das_ms: "9", arr_ms: 5 } };
  const { bindings, handling } = preferencesIn(stored);
  assert.deepEqual(bindings, { ...defaultBindings, hold: ["KeyV"] });
  assert.deepEqual(handling, { arr_ms: 5 });
});

test("a stored key wins over a default that has the same key", () => {
  const { left, sound } = preferencesIn({ bindings: { left: ["KeyM"] } }).bindings;
  assert.deepEqual({ left, sound }, { left: ["KeyM"], sound: [] });
});

test("handling is brought into the core's ranges, and filled in from its defaults", () => {
  const all = (value: number) => ({ das_ms: value, arr_ms: value, soft_drop_factor: value });
  const handling = handlingWithin({ usual: all(20), min: all(0), max: all(40) }, { das_ms: 900, arr_ms: -1 });
  assert.deepEqual(handling, { das_ms: 40, arr_ms: 0, soft_drop_factor: 20 });
});
