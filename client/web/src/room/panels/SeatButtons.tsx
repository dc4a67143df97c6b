import type { VNode } from "preact";
import type { RoomView } from "../../protocol";
import { useLingering } from "../hooks";
import { TeamChoice } from "../host/assignments";
import { RivalLevel } from "../host/RivalLevel";
import type { Command, Controller } from "../input/controls";
import type { OwnSeat } from "../session/own-seat";
import type { Session } from "../session/session";

// Ready takes the place of the touch buttons, under thumbs that are still playing.
const strayTapMs = 1000;

export function PlayButton({ room, onClick }: { room: RoomView; onClick: () => void }): VNode {
  const isFull = room.players.length >= room.settings.seats;
  return (
    <button type="button" class={isFull ? undefined : "primary"} disabled={isFull} onClick={onClick}>
      {isFull ? "Room is full" : "Play"}
    </button>
  );
}

interface Props {
  session: Session;
  controller: Controller;
  room: RoomView;
  own: OwnSeat;
  byTouch: boolean;
}

function readyLabel({ room, own }: Props): string {
  if (own.player.ready) return "Cancel ready";
  if (room.settings.seats === 1) return room.result ? "Play again" : "Start";
  return room.round > 0 ? "Ready for the next match" : "Ready";
}

/** What a player can do besides moving pieces. */
export function SeatButtons(props: Props): VNode | null {
  const { session, controller, room, own, byTouch } = props;
  const thumbsAreBusy = useLingering(own.inMatch, strayTapMs) && byTouch;
  const isDisabled: Partial<Record<Command, boolean>> = { ready: thumbsAreBusy, pause: room.phase !== "playing" };
  const button = (command: Command, label: string, isPrimary = false) => (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      disabled={isDisabled[command]}
      onClick={() => controller.press("button", command)}
    >
      {label}
    </button>
  );
  if (own.inMatch && room.settings.seats > 1) return null;
  return own.inMatch ? (
    <div class="seat-buttons solo">
      {button("pause", room.paused ? "Resume" : "Pause", room.paused)}
      {button("restart", "Restart")}
    </div>
  ) : (
    <div class="seat-buttons">
      {button("ready", readyLabel(props), !own.player.ready)}
      {own.player.seat === room.host && <RivalLevel session={session} room={room} />}
      {room.permanent && room.settings.seats > 2 && (
        <TeamChoice session={session} player={own.player} disabled={room.round > 0} />
      )}
    </div>
  );
}
