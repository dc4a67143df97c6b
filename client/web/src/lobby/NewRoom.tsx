import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PreferenceStore } from "../room/preferences/store";
import { submitted, textOf } from "../common/forms";
import { SettingsFields, settingsIn } from "../common/SettingsFields";
import { saveTicket, type Ticket } from "../common/ticket";
import { roomUrl } from "../common/urls";

// Nothing but its name hides an unlisted room, so the suggestion is hard to guess.
function suggestName(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  const random = crypto.getRandomValues(new Uint8Array(6));
  return `room-${Array.from(random, (byte) => letters.charAt(byte % letters.length)).join("")}`;
}

export function NewRoom({ takenNames }: { takenNames: readonly string[] }): VNode {
  const [suggestedName] = useState(suggestName);
  const [problem, setProblem] = useState<string>();
  const [preferences] = useState(() => new PreferenceStore(() => undefined));
  const [onlyWatches, setOnlyWatches] = useState(false);

  const makeRoom = (form: HTMLFormElement) => {
    const name = textOf(form, "name").toLowerCase();
    const settings = settingsIn(form);
    const player = textOf(form, "player").trim();
    // The maker arrives seated, as the first player is the host.
    const seat: Ticket = onlyWatches ? {} : { role: "player", name: player };
    if (takenNames.includes(name)) {
      setProblem(`There is already a room called ${name}.`);
    } else if (saveTicket(name, { ...seat, settings, password: settings.password })) {
      if (!onlyWatches) preferences.change({ name: player });
      location.assign(roomUrl(name));
    } else {
      setProblem("This browser blocks site data, which is needed to take the settings to the room.");
    }
  };
  return (
    <form class="settings panel" onSubmit={submitted(makeRoom)}>
      <label class="whole">
        Room name
        <input
          name="name"
          defaultValue={suggestedName}
          pattern="[A-Za-z0-9_\-]{1,32}"
          title="Up to 32 letters, digits, hyphens and underscores"
          autocomplete="off"
          autocapitalize="none"
          required
        />
      </label>
      <label>
        Your name
        <input
          name="player"
          defaultValue={preferences.current.name}
          maxLength={24}
          pattern=".*\S.*"
          required
          disabled={onlyWatches}
        />
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={onlyWatches}
          onChange={(event) => setOnlyWatches(event.currentTarget.checked)}
        />{" "}
        Only watch
      </label>
      <SettingsFields />
      {problem && (
        <p class="whole" role="alert">
          {problem}
        </p>
      )}
      <button class="primary whole">Make the room</button>
    </form>
  );
}
