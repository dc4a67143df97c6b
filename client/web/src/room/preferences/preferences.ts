import { bind, defaultBindings, type Bindings } from "../input/bindings";
import { allControls } from "../input/controls";
import type { Handling } from "../play/core";
import { handlingParts } from "../play/handling";

/** What a person has chosen for themselves, in every room. */
export interface Preferences {
  readonly name: string;
  readonly bindings: Bindings;
  /** Only what was changed: the defaults are the core's. */
  readonly handling: Partial<Handling>;
  readonly sound: boolean;
  readonly patterns: boolean;
  /** Null leaves it to whether the screen is a touch screen. */
  readonly touchPad: boolean | null;
  readonly showsPing: boolean;
}

function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === "object" && value !== null ? value : {};
}

function bindingsIn(stored: unknown): Bindings {
  let bindings = defaultBindings;
  for (const control of allControls) {
    const codes = fieldsOf(stored)[control];
    if (!Array.isArray(codes) || !codes.every((code) => typeof code === "string")) continue;
    bindings = codes.reduce((bound, code) => bind(bound, control, code), { ...bindings, [control]: [] });
  }
  return bindings;
}

function handlingIn(stored: unknown): Partial<Handling> {
  const entries = handlingParts.map((part) => [part, fieldsOf(stored)[part]] as const);
  return Object.fromEntries(entries.filter(([, value]) => Number.isInteger(value)));
}

/** Keeps every part that is sound, and has the default for the rest. */
export function preferencesIn(stored: unknown): Preferences {
  const { name, bindings, handling, sound, patterns, touchPad, showsPing } = fieldsOf(stored);
  return {
    name: typeof name === "string" ? name : "",
    bindings: bindingsIn(bindings),
    handling: handlingIn(handling),
    sound: sound !== false,
    patterns: patterns === true,
    touchPad: typeof touchPad === "boolean" ? touchPad : null,
    showsPing: showsPing === true,
  };
}
