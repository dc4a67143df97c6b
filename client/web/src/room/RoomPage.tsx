import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roomUrl } from "../shared/urls";
import { Arena } from "./arena/Arena";
import { Chat } from "./panels/Chat";
import { Gate } from "./panels/Gate";
import { Header } from "./panels/Header";
import { InviteButton } from "./panels/Invitation";
import { Players } from "./panels/Players";
import { ResultPanel } from "./panels/ResultPanel";
import { WaitingRoom } from "./panels/WaitingRoom";
import type { Model } from "./session/model";
import type { Session, Status } from "./session/session";

export interface PageProps {
  session: Session;
  model: Model;
  status: Status;
}

export function RoomPage({ session, model, status }: PageProps): VNode {
  const [showsSidebar, setShowsSidebar] = useState(true);
  const { room, welcome } = model;
  if (!room || !welcome || status.is === "locked" || status.is === "ended") {
    return <Gate session={session} status={status} />;
  }

  const link = welcome.link ?? roomUrl(room.name);
  return (
    <div class="room" data-stars={room.rules.stars}>
      <Header room={room} model={model}>
        <InviteButton link={link} locked={room.locked} />
        <button type="button" aria-pressed={showsSidebar} onClick={() => setShowsSidebar(!showsSidebar)}>
          Sidebar
        </button>
      </Header>
      <main class="stage">
        {room.roster.length > 0 ? <Arena room={room} model={model} /> : <WaitingRoom room={room} link={link} />}
        {room.result && <ResultPanel result={room.result} settings={room.settings} rules={room.rules} />}
        {status.is !== "joined" && (
          <p class="toast" role="alert">
            Connection lost. Reconnecting…
          </p>
        )}
      </main>
      <aside class="sidebar" hidden={!showsSidebar}>
        <Players room={room} />
        <Chat session={session} feed={model.feed} name={welcome.name} enabled={room.settings.chat} />
      </aside>
    </div>
  );
}
