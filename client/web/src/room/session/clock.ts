export const ticksPerSecond = 60;

/** The room clock. The server only tells it when something changes, so between messages it runs on the page's own. */
export interface Clock {
  readonly tick: number;
  /** The page's time at `tick`, or null while the clock stands still. */
  readonly runningSinceMs: number | null;
}

export function tickAt({ tick, runningSinceMs }: Clock, nowMs: number): number {
  return runningSinceMs === null ? tick : tick + (Math.max(0, nowMs - runningSinceMs) * ticksPerSecond) / 1000;
}

/** "2:05", or "02:05:350" if `precise`. */
export function formatTime(ticks: number, precise: boolean): string {
  const ms = Math.floor((ticks * 1000) / ticksPerSecond);
  const padded = (number: number, digits: number) => String(Math.floor(number)).padStart(digits, "0");
  const minutesAndSeconds = `${padded(ms / 60_000, precise ? 2 : 1)}:${padded((ms / 1000) % 60, 2)}`;
  return precise ? `${minutesAndSeconds}:${padded(ms % 1000, 3)}` : minutesAndSeconds;
}

// The first piece of a round would otherwise show as dozens a second.
const perSecond = (count: number, ticks: number) => count / Math.max(1, ticks / ticksPerSecond);

export const piecesPerSecond = (pieces: number, ticks: number): string => perSecond(pieces, ticks).toFixed(2);

export const attackPerMinute = (attack: number, ticks: number): string => (60 * perSecond(attack, ticks)).toFixed(1);
