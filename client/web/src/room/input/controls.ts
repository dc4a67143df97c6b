import type { Action, RoomView } from "../../protocol";

/** What a key can ask of the page itself. */
export type Command = keyof typeof commandNames;
export type Control = Action | Command;

/** Where every device sends its input. `source` names the key, button or finger. */
export interface Controller {
  press(source: string, control: Control): void;
  release(source: string): void;
  releaseAll(): void;
}

const actionNames: Record<Action, string> = {
  left: "Left",
  right: "Right",
  down: "Soft drop",
  drop: "Hard drop",
  cw: "Turn",
  ccw: "Turn back",
  flip: "Half turn",
  hold: "Hold",
  left_wall: "To the left wall",
  right_wall: "To the right wall",
  floor: "To the floor",
};

const commandNames = {
  ready: "Ready",
  pause: "Pause",
  restart: "Restart",
  chat: "Chat",
  sound: "Sound on or off",
  help: "Keys and settings",
  quit: "Leave the seat",
};

export const controlNames: Record<Control, string> = { ...actionNames, ...commandNames };

export const allControls = Object.keys(controlNames) as Control[];

export const isAction = (control: Control): control is Action => control in actionNames;

export function isOffered(control: Control, { rules, settings }: Pick<RoomView, "rules" | "settings">): boolean {
  if (isAction(control)) return rules.actions.includes(control);
  if (control === "pause" || control === "restart") return settings.seats === 1;
  return control !== "chat" || settings.chat;
}
