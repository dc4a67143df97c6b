import type { Control, Viewer } from "./viewer";

const controls: Partial<Record<string, Control>> = {
  " ": "play_or_pause",
  ArrowLeft: "back",
  ArrowRight: "forward",
  ",": "step_back",
  ".": "step_forward",
  "-": "slower",
  "+": "faster",
  "=": "faster",
};

/** Does what a key means, as in the console. Gives false if it means nothing here. */
export function handleKey(viewer: Viewer, event: KeyboardEvent): boolean {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const control = controls[key];
  const { ticks } = viewer.outline;
  if (control) {
    if (!event.repeat || control !== "play_or_pause") viewer.obey(control);
  } else if (key === "Home" || key === "End") {
    viewer.seek(key === "Home" ? 0 : ticks);
  } else if (/^\d$/.test(key)) {
    viewer.seek(Math.floor((ticks * Number(key)) / 10));
  } else {
    return false;
  }
  return true;
}
