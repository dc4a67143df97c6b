import { render } from "preact";
import type { Ticket } from "../common/ticket";
import { Patterns } from "./draw/patterns";
import { learnLayout } from "./input/key-labels";
import { Overlay } from "./Overlay";
import { Gate } from "./panels/Gate";
import { PreferenceStore } from "./preferences/store";
import { RoomPage } from "./RoomPage";
import { ownSeatOf } from "./session/own-seat";
import { Session } from "./session/session";
import { cuesBetween } from "./sound/cues";
import { Speaker } from "./sound/speaker";

const address = new URL(location.href);
const roomName = address.pathname.slice(address.pathname.lastIndexOf("/") + 1).toLowerCase();
const isOverlay = address.searchParams.has("overlay");

const session = new Session(roomName, !address.searchParams.has("thin"), () => {
  sound();
  pauseUnseenStart();
  drawSoon();
});
const preferences = new PreferenceStore(() => {
  session.pilot.setHandling(preferences.current.handling);
  drawSoon();
});
const speaker = new Speaker(() => preferences.current.sound && ownSeatOf(session.model) !== null);

// Sound does not wait for a frame, so that the countdown calls back a player who is in another tab.
let heard = session.model;
function sound(): void {
  const { model } = session;
  for (const cue of cuesBetween(heard, model)) speaker.play(cue);
  heard = model;
}

function pauseIfHidden(): void {
  if (document.hidden) session.pauseIfAlone();
}

// A tab that was hidden during the countdown could not pause then.
let lastPhase = session.model.room?.phase;
function pauseUnseenStart(): void {
  const phase = session.model.room?.phase;
  if (phase === lastPhase) return;
  lastPhase = phase;
  pauseIfHidden();
}

// Messages are merged as they come and drawn once a frame. A hidden tab gets no frames, so it has no backlog to play.
let frame = 0;
function drawSoon(): void {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    render(<Patterns.Provider value={preferences.current.patterns}>{page()}</Patterns.Provider>, document.body);
  });
}

function page() {
  const { model, status } = session;
  const { room, welcome } = model;
  const isShutOut = status.is === "locked" || status.is === "ended";
  if (isShutOut || !room || !welcome) return (isShutOut || !isOverlay) && <Gate session={session} status={status} />;
  if (isOverlay) return <Overlay room={room} model={model} />;
  return <RoomPage session={session} preferences={preferences} model={model} room={room} welcome={welcome} />;
}

/** `?play=NAME` counts once, so that neither a reload nor a link copied from the address bar takes another seat. */
function takeSeatRequest(): Ticket {
  const asked = address.searchParams.get("play");
  if (asked === null || isOverlay) return {};
  address.searchParams.delete("play");
  history.replaceState(null, "", address);
  return { role: "player", name: asked || preferences.current.name };
}

document.title = `${roomName} · Topout`;
document.documentElement.classList.toggle("overlay", isOverlay);
session.pilot.setHandling(preferences.current.handling);
document.addEventListener("visibilitychange", pauseIfHidden);
void learnLayout().then(drawSoon);
void session.join(takeSeatRequest());
