import type { RulesView } from "../../protocol";
import { allControls, type Control } from "./controls";

/** Keys by their place on the keyboard, as in `KeyboardEvent.code`. No key does two things. */
export type Bindings = Readonly<Record<Control, readonly string[]>>;

export const defaultBindings: Bindings = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  down: ["ArrowDown"],
  drop: ["Space"],
  cw: ["ArrowUp", "KeyX"],
  ccw: ["KeyZ"],
  flip: ["KeyA"],
  hold: ["KeyC"],
  left_wall: [],
  right_wall: [],
  floor: [],
  ready: ["Enter"],
  pause: ["Escape"],
  restart: ["KeyR"],
  chat: ["KeyT"],
  sound: ["KeyM"],
  help: ["Slash"],
  quit: ["KeyQ"],
};

export function controlOfKey(bindings: Bindings, code: string): Control | undefined {
  return allControls.find((control) => bindings[control].includes(code));
}

export function unbind(bindings: Bindings, code: string): Bindings {
  const control = controlOfKey(bindings, code);
  return control ? { ...bindings, [control]: bindings[control].filter((other) => other !== code) } : bindings;
}

/** Takes the key from whatever had it. */
export function bind(bindings: Bindings, control: Control, code: string): Bindings {
  const freed = unbind(bindings, code);
  return { ...freed, [control]: [...freed[control], code] };
}

/** Space turns where the rule set says so, unless the player has given it a job of their own. */
export function bindingsUnder({ space_turns }: Pick<RulesView, "space_turns">, bindings: Bindings): Bindings {
  const isFree = (controlOfKey(bindings, "Space") ?? "drop") === "drop";
  return space_turns && isFree ? bind(bindings, "cw", "Space") : bindings;
}
