import type { Control, Controller } from "./controls";

export interface PadState {
  readonly index: number;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

// By the numbers of the standard mapping. Start is listed twice, since only one of its jobs is possible at a time.
const buttonControls: readonly (readonly [button: number, control: Control])[] = [
  [0, "cw"],
  [1, "ccw"],
  [2, "ccw"],
  [3, "flip"],
  [4, "hold"],
  [5, "hold"],
  [8, "restart"],
  [9, "ready"],
  [9, "pause"],
  [12, "drop"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

const deadZone = 0.5;
// Polling once a frame would put the move in the frame after.
const pollMs = 4;

/** The stick never drops hard, and goes one way at a time: it is too easy to push askew. */
function stickControl([x = 0, y = 0]: readonly number[]): Control | undefined {
  if (Math.abs(x) > Math.max(deadZone, Math.abs(y))) return x < 0 ? "left" : "right";
  return y > deadZone ? "down" : undefined;
}

/** Everything that is held on these pads, by source. */
export function heldOn(pads: readonly PadState[]): Map<string, Control> {
  const held = new Map<string, Control>();
  for (const { index, buttons, axes } of pads) {
    for (const [button, control] of buttonControls) {
      if (buttons[button]?.pressed) held.set(`pad ${index} button ${button} ${control}`, control);
    }
    const pushed = stickControl(axes);
    if (pushed) held.set(`pad ${index} stick ${pushed}`, pushed);
  }
  return held;
}

/** Plays by gamepad until `signal` aborts. Pads have no events for their buttons, so they are polled while there are any. */
export function listenToGamepads(controller: Controller, signal: AbortSignal): void {
  if (!("getGamepads" in navigator)) return;
  let before = new Map<string, Control>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const held = heldOn(pads);
    for (const source of before.keys()) if (!held.has(source)) controller.release(source);
    for (const [source, control] of held) if (!before.has(source)) controller.press(source, control);
    before = held;
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, pollMs);
  };
  addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  poll();
}
