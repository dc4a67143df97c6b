import type { VNode } from "preact";
import type { RoomList, RoomSummary } from "../protocol";
import { CopyField } from "../common/CopyField";
import { joinCommand, roomUrl } from "../common/urls";
import { listOfPlayers } from "../common/words";

function describePlayers({ names, players }: RoomSummary): string {
  if (players === 0) return "Nobody is playing yet";
  if (names.length === 0) return "The players' names are private";
  return listOfPlayers({ names, players });
}

function RoomCard({ room }: { room: RoomSummary }): VNode {
  return (
    <a class="room-card panel" href={roomUrl(room.name)}>
      <h3>{room.name}</h3>
      {room.phase === "waiting" ? <span class="tag">waiting</span> : <span class="tag live">live</span>}
      <p>{describePlayers(room)}</p>
      <footer>
        <span class="tag">{room.rules}</span>
        {room.locked && <span class="tag warning">locked</span>}
        {room.permanent && <span class="tag">always open</span>}
        <span>
          {room.players}/{room.seats} seats · {room.spectators} watching
        </span>
      </footer>
    </a>
  );
}

function NoRooms(): VNode {
  const mainRoom = roomUrl("main");
  return (
    <div class="no-rooms panel">
      <h3>Nobody is playing yet</h3>
      <p>
        Make a room, or <a href={mainRoom}>play in room main</a>. Rooms show up here as they open.
      </p>
      <CopyField label="Play in a terminal" text={joinCommand(mainRoom)} />
    </div>
  );
}

export function RoomCards({ list: { rooms, total } }: { list: RoomList }): VNode {
  if (rooms.length === 0) return <NoRooms />;
  return (
    <>
      <ul class="room-cards">
        {rooms.map((room) => (
          <li key={room.name}>
            <RoomCard room={room} />
          </li>
        ))}
      </ul>
      {(total ?? 0) > rooms.length && (
        <p class="hint">
          These are the {rooms.length} fullest of {total} rooms.
        </p>
      )}
    </>
  );
}
