import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView, RoomView } from "../../protocol";
import { submitted } from "../../common/forms";
import { SettingsFields, settingsIn } from "../../common/SettingsFields";
import { colorOf } from "../arena/contenders";
import type { Session } from "../session/session";
import { AddBot } from "./AddBot";
import { HandicapChoices, TeamChoice } from "./assignments";

interface Props {
  session: Session;
  room: RoomView;
}

function PlayerRow({ session, room, player }: Props & { player: PlayerView }): VNode {
  const { name, muted } = player;
  const choices = { session, player, disabled: room.round > 0 };
  const muting = muted ? "Unmute" : "Mute";
  return (
    <li style={{ "--side": colorOf(player) }}>
      <bdi>{name}</bdi>
      {player.seat !== room.host && (
        <>
          <button aria-label={`${muting} ${name}`} onClick={() => session.send({ type: "mute", name, muted: !muted })}>
            {muting}
          </button>
          <button aria-label={`Kick ${name}`} onClick={() => session.send({ type: "kick", name })}>
            Kick
          </button>
        </>
      )}
      <div>
        <TeamChoice {...choices} />
        <HandicapChoices {...choices} />
      </div>
    </li>
  );
}

/** The server lists no spectators, so one is named as the chat shows them. */
function SpectatorControls({ session, onSent }: Pick<Props, "session"> & { onSent: () => void }): VNode {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const orders = [
    ["Mute", { type: "mute", name, muted: true }],
    ["Unmute", { type: "mute", name, muted: false }],
    ["Kick", { type: "kick", name }],
  ] as const;
  return (
    <div class="spectator-controls" role="group" aria-label="Spectators">
      <label>
        A spectator's name
        <input value={typed} maxLength={24} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      {orders.map(([label, message]) => (
        <button
          key={label}
          disabled={!name}
          onClick={() => {
            session.send(message);
            onSent();
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** `onApplied` closes the panel, which would cover the server's answer. */
export function HostPanel({ session, room, onApplied }: Props & { onApplied: () => void }): VNode {
  const inMatch = room.round > 0;
  const apply = (form: HTMLFormElement) => {
    const settings = settingsIn(form);
    session.configure({ ...settings, password: settings.password ?? "" });
    onApplied();
  };
  return (
    <div class="host-panel">
      <form onSubmit={submitted(apply)}>
        <fieldset class="settings" disabled={inMatch}>
          <SettingsFields initial={{ ...room.settings, password: room.locked ? session.password : "" }} />
          <button class="primary whole">Apply</button>
        </fieldset>
      </form>
      <section>
        {inMatch && <p class="hint">Settings, teams and handicaps can be changed when the match is over.</p>}
        <h3>Players</h3>
        <ul>
          {room.players.map((player) => (
            <PlayerRow key={player.seat} session={session} room={room} player={player} />
          ))}
        </ul>
        <AddBot session={session} room={room} />
        <SpectatorControls session={session} onSent={onApplied} />
      </section>
    </div>
  );
}
