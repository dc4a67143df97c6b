import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { RoomView } from "../../protocol";
import type { OwnSeat } from "../session/own-seat";
import type { Session } from "../session/session";
import type { Bindings } from "./bindings";
import { isAction, isOffered, type Command, type Control, type Controller } from "./controls";
import { listenToGamepads } from "./gamepad";
import { listenToKeyboard } from "./keyboard";

interface Situation {
  readonly room: RoomView;
  readonly own: OwnSeat | null;
  readonly bindings: Bindings;
  /** The commands that concern the page rather than the room. */
  readonly page: Record<Exclude<Command, "ready" | "pause" | "restart">, () => void>;
}

function carryOut(session: Session, { room, own, page }: Situation, source: string, control: Control): void {
  if (!own || !isOffered(control, room)) return;
  if (isAction(control)) {
    if (own.inMatch) session.pilot.press(source, control);
  } else if (control === "ready") {
    if (!own.inMatch) session.send({ type: "ready", ready: !own.player.ready });
  } else if (control === "pause") {
    if (room.phase === "playing") session.pilot.togglePause();
  } else if (control === "restart") {
    session.send({ type: "restart" });
  } else {
    page[control]();
  }
}

/** Listens to the keyboard and to gamepads while we have a seat, and gives the same controller for on-screen buttons. */
export function useController(session: Session, situation: Situation): Controller {
  const latest = useRef(situation);
  latest.current = situation;
  const controller = useMemo<Controller>(
    () => ({
      press: (source, control) => carryOut(session, latest.current, source, control),
      release: (source) => session.pilot.release(source),
      releaseAll: () => session.pilot.releaseAll(),
    }),
    [session],
  );

  const isSeated = situation.own !== null;
  useLayoutEffect(() => {
    if (!isSeated) return;
    const listening = new AbortController();
    const keyboardState = () => ({ bindings: latest.current.bindings, inMatch: latest.current.own?.inMatch ?? false });
    listenToKeyboard(controller, keyboardState, listening.signal);
    listenToGamepads(controller, listening.signal);
    return () => listening.abort();
  }, [controller, isSeated]);

  // Touch buttons go with the match, and take the release of any finger that is on them.
  const inMatch = situation.own?.inMatch;
  useLayoutEffect(() => (inMatch ? () => controller.releaseAll() : undefined), [controller, inMatch]);
  return controller;
}
