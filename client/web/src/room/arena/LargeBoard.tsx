import type { VNode } from "preact";
import type { BoardView, ClearView, RoomView } from "../../protocol";
import { ordinal } from "../../common/words";
import { Tags, Wins } from "../panels/badges";
import { ticksPerSecond, type Clock } from "../session/clock";
import type { Contender } from "./contenders";
import { boardAttributes, Field, type BoardProps } from "./Field";
import { Figures } from "./Figures";
import { Hold, Previews } from "./Previews";

// Longer than its fade in styles/board.css, so that it is gone from sight before it is removed.
const calloutTicks = 3 * ticksPerSecond;

export function LargeBoard(props: BoardProps & { room: RoomView; clock: Clock; isOwn: boolean }): VNode {
  const { slot, contender, board, room, clock, isOwn } = props;
  const { rules } = room;
  return (
    <section {...boardAttributes(props, rules)} data-own={isOwn}>
      <header class="nameplate">
        <h2>
          <bdi>{contender.name}</bdi>
        </h2>
        {isOwn && room.roster.length > 1 && <span class="tag you">you</span>}
        {contender.player && <Wins wins={contender.player.wins} settings={room.settings} />}
        <Tags team={contender.team} player={contender.player} />
      </header>
      <Field slot={slot} board={board} rules={rules} />
      {rules.actions.includes("hold") && <Hold slot={slot} board={board} rules={rules} />}
      {rules.previews > 0 && <Previews slot={slot} board={board} rules={rules} />}
      <Figures board={board} room={room} clock={clock} terse={slot.form !== "wide"} />
      {board.clear && !board.over && !room.result && clock.tick - board.clear.tick < calloutTicks && (
        <Callout key={board.clear.tick} clear={board.clear} />
      )}
      <Stamp contender={contender} board={board} room={room} />
    </section>
  );
}

function Callout({ clear }: { clear: ClearView }): VNode {
  const [headline, ...extras] = clear.name.split(", ");
  return (
    <p class="callout" data-attacks={clear.attack > 0}>
      <strong>{headline}</strong>
      {extras.map((extra) => (
        <span key={extra}>{extra}</span>
      ))}
      {clear.attack > 0 && <b>+{clear.attack}</b>}
    </p>
  );
}

/** How the round ended for this player. */
function Stamp({ contender, board, room }: { contender: Contender; board: BoardView; room: RoomView }): VNode | null {
  const { ending } = board;
  if (!ending && !contender.won) return null;
  const credited = room.roster.find(({ seat }) => seat === ending?.by);
  return (
    <p class="stamp">
      <strong>{verdictOf(contender, board, room.roster.length)}</strong>
      {ending && ending.reason !== "goal" && <span>{ending.text}</span>}
      {credited && (
        <span>
          KO by <bdi>{credited.name}</bdi>
        </span>
      )}
    </p>
  );
}

function verdictOf({ won, place }: Contender, board: BoardView, players: number): string {
  if (board.ending?.reason === "goal") return "Finished";
  if (players === 1) return "Game over";
  if (won) return "Winner";
  return place && players > 2 ? ordinal(place) : "Out";
}
