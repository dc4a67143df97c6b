import { render, type VNode } from "preact";
import { Logo } from "../common/Logo";
import { historyUrl } from "../common/urls";
import { NewRoom } from "./NewRoom";
import { PlayABot } from "./PlayABot";
import { RoomCards } from "./RoomCards";
import { useRoomList } from "./room-list";

function Lobby(): VNode {
  const { list, unreachable } = useRoomList();
  return (
    <main class="lobby">
      <header>
        <h1>
          <Logo />
        </h1>
        <p>Falling blocks, head to head. Play or watch here, or make a room and invite your friends.</p>
        <a class="button" href={historyUrl()}>
          History and replays
        </a>
      </header>
      <PlayABot />
      <section class="live-rooms" aria-labelledby="rooms-heading">
        <h2 id="rooms-heading">Live rooms</h2>
        {unreachable && <p role="alert">The server does not answer. Trying again…</p>}
        {list && <RoomCards list={list} />}
      </section>
      <section aria-labelledby="new-room-heading">
        <h2 id="new-room-heading">Make a room</h2>
        <NewRoom />
      </section>
    </main>
  );
}

render(<Lobby />, document.body);
