import type { ClearView } from "../../protocol";
import { ticksPerSecond } from "../session/clock";
import type { Boards } from "../session/model";

export type Happening =
  | { readonly is: "clear"; readonly seat: number; readonly clear: ClearView }
  | { readonly is: "knockout"; readonly seat: number };

// Anything older happened while the tab was hidden or the connection was down.
const freshTicks = ticksPerSecond;

/** What there is to animate between two frames. */
export function happeningsBetween(before: Boards, after: Boards, tick: number): Happening[] {
  const isFresh = (event: { tick: number }) => tick - event.tick < freshTicks;
  const happenings: Happening[] = [];
  for (const { seat, clear, ending, target } of after.values()) {
    const earlier = before.get(seat);
    if (!earlier) continue;
    // A predicted clear is followed by the server's, with the same tick. Only that one knows whom it hit.
    if (clear && clear.tick > (earlier.clear?.tick ?? -1) && isFresh(clear)) {
      happenings.push({ is: "clear", seat, clear: { ...clear, to: clear.to ?? target } });
    }
    if (ending && ending.reason !== "goal" && !earlier.ending && isFresh(ending)) {
      happenings.push({ is: "knockout", seat });
    }
  }
  return happenings;
}
