import { controlOfKey, type Bindings } from "./bindings";
import { isAction, type Control, type Controller } from "./controls";

export interface KeyboardState {
  readonly bindings: Bindings;
  readonly inMatch: boolean;
}

const within = (target: EventTarget | null, selector: string) =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null;

const takesEveryKey = (target: EventTarget | null) => within(target, "input, select, dialog") !== null;

function isBrowserShortcut(event: KeyboardEvent, bindings: Bindings): boolean {
  const isBound = (modifier: string) => ["Left", "Right"].some((side) => controlOfKey(bindings, modifier + side));
  return event.metaKey || (event.ctrlKey && !isBound("Control")) || (event.altKey && !isBound("Alt"));
}

function controlOf(event: KeyboardEvent, { bindings, inMatch }: KeyboardState): Control | undefined {
  // A dialog loses the focus when the button that has it goes away.
  if (document.querySelector("dialog[open]")) return undefined;
  // A dialog that has just closed keeps the focus until the next frame.
  const target = within(event.target, "dialog:not([open])") ? null : event.target;
  if (takesEveryKey(target) || isBrowserShortcut(event, bindings)) return undefined;
  const control = controlOfKey(bindings, event.code) ?? (event.key === "?" ? "help" : undefined);
  // Whatever was reached with Tab keeps its keys, except those that a match needs.
  const isMenuKey = /^(Enter|Space|Arrow)/.test(event.code) && within(target, "button, a, [tabindex]");
  return isMenuKey && !(control && inMatch && isAction(control)) ? undefined : control;
}

/** Plays by keyboard until `signal` aborts. */
export function listenToKeyboard(controller: Controller, state: () => KeyboardState, signal: AbortSignal): void {
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, handle, { signal, capture: type === "click" });

  on("keydown", (event) => {
    // macOS reports no key's release while Command is down.
    if (event.metaKey) controller.releaseAll();
    const control = controlOf(event, state());
    if (!control) return;
    event.preventDefault();
    if (!event.repeat) controller.press(event.code, control);
  });
  on("keyup", (event) => controller.release(event.code));
  // A clicked button would keep the focus, and with it Enter and Space.
  on("click", (event) => {
    if (event.detail > 0) within(event.target, "button:not(dialog *)")?.blur();
  });

  // After any of these, a key's release may never be heard of.
  on("blur", () => controller.releaseAll());
  on("focusin", (event) => {
    if (takesEveryKey(event.target)) controller.releaseAll();
  });
  document.addEventListener("visibilitychange", () => controller.releaseAll(), { signal });
}
