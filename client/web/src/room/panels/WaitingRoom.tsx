import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../../protocol";
import { counted } from "../../common/words";
import { bySide, colorOf } from "../arena/contenders";
import { Invitation } from "./Invitation";

const mostFreeSeatsShown = 2;

interface Props {
  room: RoomView;
  link: string;
  ownSeat: number | null;
  /** The next step for the person at this page. */
  children: ComponentChildren;
}

function describeSolo({ settings, locked }: RoomView): string {
  const goal = settings.mode === "sprint" ? "against the clock" : "for as long as they last";
  return `One player, ${goal}. Anyone with the link ${locked ? "and the password " : ""}can watch.`;
}

function describeSeats(room: RoomView, free: number, isSeated: boolean): [heading: string, detail: string] {
  if (room.settings.seats === 1) return ["Solo game", describeSolo(room)];
  if (isSeated && room.players.length === room.settings.bots.length + 1 && room.settings.bots.length > 0) {
    return ["Ready when you are", "The game starts as soon as you press Ready."];
  }
  const heading = free > 0 ? `${counted(free, "seat")} free` : "All seats are taken";
  return [heading, "The game starts when two or more players are ready."];
}

/** The stage before there are boards: who has come, and how to join them. */
export function WaitingRoom({ room, link, ownSeat, children }: Props): VNode {
  const free = Math.max(0, room.settings.seats - room.players.length);
  const [heading, detail] = describeSeats(room, free, ownSeat !== null);
  return (
    <section class="waiting-room" aria-label="Waiting room">
      <h2>{heading}</h2>
      <p>{detail}</p>
      <ul class="seats">
        {[...room.players].sort(bySide).map((player) => (
          <li key={player.seat} style={{ "--side": colorOf(player) }} data-ready={player.ready}>
            <bdi>{player.name}</bdi>
            <small>
              {player.seat === ownSeat && "you · "}
              {player.ready ? "ready" : "not ready"}
            </small>
          </li>
        ))}
        {Array.from({ length: Math.min(free, mostFreeSeatsShown) }, () => (
          <li class="free" aria-hidden="true" />
        ))}
      </ul>
      <div class="next-step">{children}</div>
      <div class="panel">
        <Invitation link={link} locked={room.locked} />
      </div>
    </section>
  );
}
