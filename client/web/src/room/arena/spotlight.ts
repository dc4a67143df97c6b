import type { BoardView } from "../../protocol";
import { ticksPerSecond } from "../session/clock";
import type { Boards } from "../session/model";
import { spotlightSize } from "./layout";

/** The boards that are shown large in a crowded room, from left to right. */
export interface Spotlight {
  readonly seats: readonly number[];
  readonly picked: number | null;
  readonly sinceTick: number;
}

export const noSpotlight: Spotlight = { seats: [], picked: null, sinceTick: 0 };

// Leaders and targets change with every attack, which is faster than anyone can follow.
export const holdTicks = 6 * ticksPerSecond;
export const lingerTicks = ticksPerSecond;

const outAt = (board: BoardView) => board.ending?.tick ?? Number.MAX_SAFE_INTEGER;

function byLead(a: BoardView, b: BoardView): number {
  return outAt(b) - outAt(a) || b.knockouts - a.knockouts || b.attack - a.attack || a.seat - b.seat;
}

function isStale(spotlight: Spotlight, boards: Boards, tick: number): boolean {
  const age = tick - spotlight.sinceTick;
  const hasGone = (seat: number) => {
    const board = boards.get(seat);
    return !board || (seat !== spotlight.picked && tick - outAt(board) >= lingerTicks);
  };
  return spotlight.seats.length < spotlightSize || age < 0 || age >= holdTicks || spotlight.seats.some(hasGone);
}

/** Shows the board that the viewer picked and its target, or else the leaders. */
export function moveSpotlight(previous: Spotlight, boards: Boards, tick: number, picked: number | null): Spotlight {
  if (picked === previous.picked && !isStale(previous, boards, tick)) return previous;
  return aimSpotlight(previous, boards, tick, picked);
}

/** As `moveSpotlight`, but without waiting. */
export function aimSpotlight(previous: Spotlight, boards: Boards, tick: number, picked: number | null): Spotlight {
  const followed = picked === null ? undefined : boards.get(picked);
  const leaders = [...boards.values()].sort(byLead).map((board) => board.seat);
  const wanted = new Set([followed?.seat, followed?.target, ...leaders].filter((seat) => typeof seat === "number"));
  const seats = [...wanted].slice(0, spotlightSize);
  // Whoever was already there stays on the same side.
  const swapsSides = seats[0] === previous.seats[1] || seats[1] === previous.seats[0];
  return { seats: swapsSides && !followed ? seats.reverse() : seats, picked, sinceTick: tick };
}
