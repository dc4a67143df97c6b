import type { VNode } from "preact";
import type { BoardView, RoomView } from "../../protocol";
import { grouped } from "../../common/words";
import { attackPerMinute, piecesPerSecond, tickAt, type Clock } from "../session/clock";

interface Props {
  board: BoardView;
  room: RoomView;
  clock: Clock;
  terse: boolean;
}

type Figure = readonly [label: string, value: string | number];

/** The most telling come first: a narrow board has room for four. */
export function figuresOf({ board, room, clock, terse }: Props): Figure[] {
  // A predicted board goes on while the server is silent, so its time must too.
  const ticks = board.ending?.tick ?? tickAt(clock, performance.now());
  const speed: Figure = [terse ? "PPS" : "pieces/s", piecesPerSecond(board.pieces, ticks)];
  const score: Figure = ["score", grouped(board.score)];
  const lines: Figure = ["lines", board.lines];
  if (room.settings.seats === 1) return [score, lines, ["level", board.level], speed];

  const attack: Figure = [terse ? "APM" : "attack/min", attackPerMinute(board.attack, ticks)];
  const knockouts: Figure[] = room.roster.length > 2 ? [["KOs", board.knockouts]] : [];
  return [speed, attack, ...knockouts, score, lines];
}

export function Figures(props: Props): VNode {
  return (
    <dl class="figures">
      {figuresOf(props).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
