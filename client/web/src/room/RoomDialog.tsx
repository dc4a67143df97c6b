import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoomView } from "../protocol";
import { submitted, textOf } from "../common/forms";
import { lobbyUrl } from "../common/urls";
import { HostPanel } from "./host/HostPanel";
import { Dialog } from "./panels/Dialog";
import { Invitation } from "./panels/Invitation";
import { PreferencesPanel } from "./preferences/PreferencesPanel";
import type { PreferenceStore } from "./preferences/store";
import type { FeedLine } from "./session/model";
import type { Session } from "./session/session";

const titles = {
  name: "Take a seat",
  forfeit: "Give up this match?",
  leave: "Give up this match?",
  invitation: "Invite people",
  settings: "Settings",
  host: "Host controls",
};

export type DialogName = keyof typeof titles;

interface Props {
  which: DialogName;
  session: Session;
  preferences: PreferenceStore;
  room: RoomView;
  alert: FeedLine | null;
  link: string;
  name: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

function NameForm({ session, preferences, onClose }: Props): VNode {
  const play = (form: HTMLFormElement) => {
    const name = textOf(form, "name").trim();
    preferences.change({ name });
    void session.play(name);
    onClose();
  };
  return (
    <form class="question" onSubmit={submitted(play)}>
      <label>
        Your name
        <input name="name" defaultValue={preferences.current.name} maxLength={24} pattern=".*\S.*" required autofocus />
      </label>
      <button class="primary">Join</button>
    </form>
  );
}

/** The harmless answer has the focus, since the key that asks is next to those that play. */
function ForfeitForm({ which, session }: Props): VNode {
  const leave = () => {
    session.leave();
    location.assign(lobbyUrl);
  };
  return (
    <form class="question" method="dialog">
      <button class="primary" autofocus>
        Keep playing
      </button>
      {which === "leave" ? (
        <button onClick={leave}>Give up and leave</button>
      ) : (
        <button onClick={() => session.watch()}>Give up and watch</button>
      )}
    </form>
  );
}

export function RoomDialog(props: Props): VNode {
  const { which, session, room, alert, onClose } = props;
  // The dialog covers the toast, so it repeats what comes while it is open.
  const [alertBefore] = useState(alert);
  return (
    <Dialog title={titles[which]} onClose={onClose}>
      {alert && alert !== alertBefore && <p role="alert">{alert.text}</p>}
      {which === "name" && <NameForm {...props} />}
      {(which === "forfeit" || which === "leave") && <ForfeitForm {...props} />}
      {which === "invitation" && <Invitation link={props.link} locked={room.locked} />}
      {which === "settings" && <PreferencesPanel {...props} rules={room.rules} ranges={session.pilot.handlingRanges} />}
      {which === "host" && <HostPanel session={session} room={room} onApplied={onClose} />}
    </Dialog>
  );
}
