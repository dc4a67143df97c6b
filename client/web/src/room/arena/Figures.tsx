import type { VNode } from "preact";
import type { BoardView, RoomView } from "../../protocol.gen";
import { grouped } from "../../shared/words";
import { attackPerMinute, piecesPerSecond, type Clock } from "../session/clock";

type Figure = readonly [label: string, value: string | number];

/** The most telling come first: a narrow board has room for four. */
function figuresOf(board: BoardView, room: RoomView, tick: number): Figure[] {
  const ticks = board.ending?.tick ?? tick;
  const speed: Figure = ["pieces/s", piecesPerSecond(board.pieces, ticks)];
  const score: Figure = ["score", grouped(board.score)];
  const lines: Figure = ["lines", board.lines];
  if (room.settings.seats === 1) return [score, lines, ["level", board.level], speed];

  const knockouts: Figure[] = room.roster.length > 2 ? [["KOs", board.knockouts]] : [];
  return [speed, ["attack/min", attackPerMinute(board.attack, ticks)], ...knockouts, score, lines];
}

export function Figures({ board, room, clock }: { board: BoardView; room: RoomView; clock: Clock }): VNode {
  return (
    <dl class="figures">
      {figuresOf(board, room, clock.tick).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
