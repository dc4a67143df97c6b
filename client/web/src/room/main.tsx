import { render } from "preact";
import { Overlay } from "./Overlay";
import { RoomPage } from "./RoomPage";
import { Session } from "./session/session";

const roomName = location.pathname.slice(location.pathname.lastIndexOf("/") + 1).toLowerCase();
const isOverlay = new URLSearchParams(location.search).has("overlay");
const Page = isOverlay ? Overlay : RoomPage;

// Messages are merged as they come and drawn once a frame. A hidden tab gets no frames, so it has no backlog to play.
let frame = 0;
const session = new Session(roomName, () => {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    render(<Page session={session} model={session.model} status={session.status} />, document.body);
  });
});

document.title = `${roomName} · Topout`;
document.documentElement.classList.toggle("overlay", isOverlay);
session.join();
