import type { PlayerView, RoomView, RosterEntry } from "../../protocol";

/** Whose a board is, and how they stand in the match. */
export interface Contender extends RosterEntry {
  /** Missing once they have left the room. */
  readonly player: PlayerView | undefined;
  readonly color: string;
  readonly won: boolean;
  /** In the round that has just ended. */
  readonly place: number | undefined;
}

const sideColors = ["#38d6ff", "#ff70c8", "#ffd23f", "#5ee08a", "#b98aff", "#ff9a4d", "#7d9bff", "#d6e2f0"] as const;

/** A team's colour, or without one a seat's. */
export function colorOf({ seat, team }: Pick<RosterEntry, "seat" | "team">): string {
  return sideColors[(team > 0 ? team - 1 : seat) % sideColors.length] ?? sideColors[0];
}

/** Teams stay together, and nobody changes places during a match. */
export const bySide = (a: RosterEntry, b: RosterEntry): number => a.team - b.team || a.seat - b.seat;

export function contendersOf({ roster, players, result }: RoomView): Contender[] {
  return [...roster].sort(bySide).map((entry) => ({
    ...entry,
    player: players.find((player) => player.seat === entry.seat),
    color: colorOf(entry),
    won: result?.winners.includes(entry.seat) ?? false,
    place: result?.standings.find((standing) => standing.seat === entry.seat)?.place,
  }));
}
