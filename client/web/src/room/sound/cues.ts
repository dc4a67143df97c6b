import type { BoardView } from "../../protocol";
import { happeningsBetween } from "../arena/happenings";
import type { Model } from "../session/model";
import { ownSeatOf } from "../session/own-seat";

export type Cue =
  "countdown" | "go" | "move" | "turn" | "hold" | "lock" | "clear" | "attack" | "garbage" | "out" | "won";

function pieceCue(before: BoardView, after: BoardView): Cue | undefined {
  if (after.pieces !== before.pieces) return after.pieces > before.pieces ? "lock" : undefined;
  if (after.hold_used && !before.hold_used) return "hold";
  if (!before.piece || !after.piece) return undefined;
  if (after.piece.rot !== before.piece.rot) return "turn";
  return after.piece.x === before.piece.x ? undefined : "move";
}

/** What a player hears between two models: their own board, and the start and end. A spectator hears nothing. */
export function cuesBetween(before: Model, after: Model): Cue[] {
  const own = ownSeatOf(after);
  if (!own?.hasBoard || !before.room || !after.room) return [];
  const { seat } = own.player;
  const { phase, result } = after.room;
  const cues: (Cue | false | undefined)[] = [
    phase === "countdown" && before.room.phase !== "countdown" && "countdown",
    phase === "playing" && before.room.phase === "countdown" && "go",
    before.room.phase === "playing" && result?.winners.includes(seat) && "won",
  ];

  const [earlier, board] = [before.boards.get(seat), after.boards.get(seat)];
  if (earlier && board) {
    cues.push(pieceCue(earlier, board), board.incoming > earlier.incoming && "garbage");
    for (const happening of happeningsBetween(before.boards, new Map([[seat, board]]), after.clock.tick)) {
      cues.push(happening.is === "knockout" ? "out" : happening.clear.attack > 0 ? "attack" : "clear");
    }
  }
  return cues.filter((cue) => typeof cue === "string");
}
