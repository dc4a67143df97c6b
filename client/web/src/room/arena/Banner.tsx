import type { VNode } from "preact";
import type { RoomView } from "../../protocol";
import { useSecondsUntil } from "../hooks";

/** What stands in front of the boards while they do not move: the countdown, or a pause. */
export function Banner({ room, nextPhaseAtMs }: { room: RoomView; nextPhaseAtMs: number | null }): VNode | null {
  const seconds = useSecondsUntil(room.phase === "countdown" ? nextPhaseAtMs : null);
  if (seconds !== null) {
    return (
      <div class="banner" role="timer" aria-label="Countdown">
        <strong class="count" key={seconds}>
          {seconds}
        </strong>
      </div>
    );
  }
  if (!room.paused) return null;
  return (
    <div class="banner">
      <strong>Paused</strong>
    </div>
  );
}
