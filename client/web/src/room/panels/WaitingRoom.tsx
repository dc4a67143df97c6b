import type { VNode } from "preact";
import type { RoomView } from "../../protocol";
import { counted } from "../../shared/words";
import { bySide, colorOf } from "../arena/contenders";
import { Invitation } from "./Invitation";

const mostFreeSeatsShown = 2;

/** The stage before there are boards: who has come, and how to join them. */
export function WaitingRoom({ room, link }: { room: RoomView; link: string }): VNode {
  const free = Math.max(0, room.settings.seats - room.players.length);
  return (
    <section class="waiting-room" aria-label="Waiting room">
      <h2>{free > 0 ? `${counted(free, "seat")} free` : "All seats are taken"}</h2>
      <p>The game starts when the players are ready.</p>
      <ul class="seats">
        {[...room.players].sort(bySide).map((player) => (
          <li key={player.seat} style={{ "--side": colorOf(player) }} data-ready={player.ready}>
            <bdi>{player.name}</bdi>
            <small>{player.ready ? "ready" : "not ready"}</small>
          </li>
        ))}
        {Array.from({ length: Math.min(free, mostFreeSeatsShown) }, () => (
          <li class="free" aria-hidden="true" />
        ))}
      </ul>
      <div class="panel">
        <Invitation link={link} locked={room.locked} />
      </div>
    </section>
  );
}
