import type { ComponentChildren, VNode } from "preact";
import type { RoomView } from "../../protocol";
import { Logo } from "../../common/Logo";
import { useSecondsUntil, useTimed } from "../hooks";
import { formatTime, tickAt, type Clock } from "../session/clock";
import type { Model } from "../session/model";
import { describeProgress, describeRoom } from "./progress";

export function showsMilliseconds({ rules, settings }: Pick<RoomView, "rules" | "settings">): boolean {
  return rules.precise_clock || (settings.seats === 1 && settings.mode === "sprint");
}

export function PlayTime({ clock, precise }: { clock: Clock; precise: boolean }): VNode {
  const time = useTimed((nowMs) => formatTime(tickAt(clock, nowMs), precise), clock.runningSinceMs !== null);
  return (
    <span class="play-time" role="timer" aria-label="Play time">
      {Array.from(time, (character) => (character === ":" ? character : <span>{character}</span>))}
    </span>
  );
}

interface Props {
  room: RoomView;
  model: Model;
  onLeave: (click: MouseEvent) => void;
  children: ComponentChildren;
}

export function Header({ room, model, onLeave, children }: Props): VNode {
  const secondsToGo = useSecondsUntil(model.nextPhaseAtMs);
  return (
    <header class="top">
      <div class="identity">
        <Logo onLeave={onLeave} />
        <h1>{room.name}</h1>
        <p>{describeRoom(room).join(" · ")}</p>
      </div>
      <p class="progress" data-phase={room.phase}>
        <span>{describeProgress(room, model.boards, secondsToGo)}</span>
        {room.phase === "playing" && <PlayTime clock={model.clock} precise={showsMilliseconds(room)} />}
      </p>
      <div class="actions">{children}</div>
    </header>
  );
}
