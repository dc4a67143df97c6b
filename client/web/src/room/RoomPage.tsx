import type { VNode } from "preact";
import { flushSync } from "preact/compat";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomView, Welcome } from "../protocol";
import { roomUrl } from "../common/urls";
import { Arena } from "./arena/Arena";
import { AddBot } from "./host/AddBot";
import { bindingsUnder } from "./input/bindings";
import { TouchPad } from "./input/TouchPad";
import { useController } from "./input/use-controller";
import { Chat } from "./panels/Chat";
import { Header } from "./panels/Header";
import { KeyHints } from "./panels/KeyHints";
import { Players } from "./panels/Players";
import { ResultPanel } from "./panels/ResultPanel";
import { PlayButton, SeatButtons } from "./panels/SeatButtons";
import { Toast } from "./panels/Toast";
import { WaitingRoom } from "./panels/WaitingRoom";
import type { PreferenceStore } from "./preferences/store";
import { RoomDialog, type DialogName } from "./RoomDialog";
import type { Model } from "./session/model";
import { ownSeatOf } from "./session/own-seat";
import type { Session } from "./session/session";

interface Props {
  session: Session;
  preferences: PreferenceStore;
  model: Model;
  room: RoomView;
  welcome: Welcome;
}

export function RoomPage({ session, preferences, model, room, welcome }: Props): VNode {
  const [showsSidebar, setShowsSidebar] = useState(true);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const chatInput = useRef<HTMLInputElement>(null);
  const own = ownSeatOf(model);
  const link = welcome.link ?? roomUrl(room.name);
  const bindings = bindingsUnder(room.rules, preferences.current.bindings);

  const rename = useCallback(
    (typed: string) => {
      const name = typed.trim();
      if (name) session.rename(name, () => preferences.change({ name }));
    },
    [preferences, session],
  );
  const page = {
    chat() {
      flushSync(() => setShowsSidebar(true));
      chatInput.current?.focus();
    },
    sound: () => preferences.change({ sound: !preferences.current.sound }),
    help: () => setDialog("settings"),
    quit: () => (own?.inMatch ? setDialog("forfeit") : session.watch()),
  };
  const controller = useController(session, { room, own, bindings, page });
  const leave = (click: MouseEvent) => {
    if (own?.inMatch) {
      click.preventDefault();
      setDialog("leave");
    } else {
      session.leave();
    }
  };

  useLayoutEffect(() => {
    if (dialog === "settings") session.pauseIfAlone();
  }, [session, dialog, room.phase]);

  // A player needs the keys when a round starts, unless they are in the middle of a message.
  const isCountingDown = room.phase === "countdown";
  useLayoutEffect(() => {
    if (own?.inMatch && chatInput.current?.value === "") chatInput.current.blur();
  }, [own?.inMatch, isCountingDown]);

  const opener = (name: DialogName, label: string) => (
    <button type="button" data-opens={name} onClick={() => setDialog(name)}>
      {label}
    </button>
  );
  const playButton = <PlayButton room={room} onClick={() => setDialog("name")} />;
  const seatButtons = own && (
    <SeatButtons session={session} controller={controller} room={room} own={own} byTouch={preferences.showsTouchPad} />
  );
  const hasBoards = room.roster.length > 0;
  const showsTouchPad = preferences.showsTouchPad && own?.inMatch === true;
  const { ping_ms, misses, stalled } = session.pilot.readings;

  return (
    <div class="room" data-stars={room.rules.stars} data-in-match={own?.inMatch} data-touch={showsTouchPad}>
      <Header room={room} model={model} onLeave={leave}>
        {own ? (
          <button type="button" onClick={page.quit}>
            Watch
          </button>
        ) : (
          hasBoards && playButton
        )}
        {own?.isHost && opener("host", "Host")}
        {opener("invitation", "Invite")}
        {opener("settings", "Settings")}
        <button type="button" aria-pressed={showsSidebar} onClick={() => setShowsSidebar(!showsSidebar)}>
          Sidebar
        </button>
      </Header>
      <main class="stage">
        {hasBoards ? (
          <Arena room={room} model={model} ownSeat={own?.hasBoard ? own.player.seat : undefined} />
        ) : (
          <WaitingRoom room={room} link={link} ownSeat={welcome.seat}>
            {seatButtons ?? playButton}
            {welcome.seat !== null && welcome.seat === room.host && room.settings.bots.length === 0 && (
              <AddBot session={session} room={room} />
            )}
          </WaitingRoom>
        )}
        {room.result && <ResultPanel result={room.result} settings={room.settings} rules={room.rules} />}
        {own && (
          <footer class="seat-bar">
            {hasBoards && seatButtons}
            {!preferences.showsTouchPad && <KeyHints room={room} bindings={bindings} inMatch={own.inMatch} />}
            {preferences.current.showsPing && (
              <p class="hint">
                ping {ping_ms ?? "…"} ms · misses {misses}
              </p>
            )}
          </footer>
        )}
        {showsTouchPad && <TouchPad rules={room.rules} controller={controller} />}
        <Toast status={session.status} stalled={stalled} alert={model.alert} />
      </main>
      <aside class="sidebar" hidden={!showsSidebar}>
        <Players room={room} />
        <Chat
          session={session}
          feed={model.feed}
          name={welcome.name}
          enabled={room.settings.chat}
          isPlayer={own !== null}
          input={chatInput}
          onRename={rename}
        />
      </aside>
      {dialog && (
        <RoomDialog
          key={dialog}
          which={dialog}
          {...{ session, preferences, room, link }}
          alert={model.alert}
          name={welcome.name}
          onRename={rename}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
