import { memo } from "preact/compat";
import type { RoomView } from "../../protocol";
import { historyUrl } from "../../common/urls";
import { bySide, colorOf } from "../arena/contenders";
import { Tags, Wins } from "./badges";

export const Players = memo(({ room }: { room: RoomView }) => {
  const inMatch = room.round > 0;
  const waitsForNextMatch = (seat: number) => inMatch && !room.roster.some((entry) => entry.seat === seat);
  return (
    <section class="players" aria-label="Players">
      <h2>
        Players {room.players.length}/{room.settings.seats} <small>{room.spectators} watching</small>
      </h2>
      <ul tabIndex={0}>
        {[...room.players].sort(bySide).map((player) => (
          <li key={player.seat} style={{ "--side": colorOf(player) }}>
            <bdi>{player.name}</bdi>
            <Tags team={player.team} player={player} />
            {player.seat === room.host && <span class="tag">host</span>}
            {player.muted && <span class="tag">muted</span>}
            {waitsForNextMatch(player.seat) && <span class="tag">next match</span>}
            {!inMatch && player.ready && <span class="tag good">ready</span>}
            <Wins wins={player.wins} settings={room.settings} />
          </li>
        ))}
      </ul>
      <a href={historyUrl(room.name)} target="_blank">
        Earlier rounds in this room
      </a>
    </section>
  );
});
