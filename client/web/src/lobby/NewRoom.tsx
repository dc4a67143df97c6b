import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { submitted, textOf } from "../shared/forms";
import { SettingsFields, settingsIn } from "../shared/SettingsFields";
import { saveTicket } from "../shared/ticket";
import { roomUrl } from "../shared/urls";

// Nothing but its name hides an unlisted room, so the suggestion is hard to guess.
function suggestName(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  const random = crypto.getRandomValues(new Uint8Array(6));
  return `room-${Array.from(random, (byte) => letters.charAt(byte % letters.length)).join("")}`;
}

export function NewRoom({ takenNames }: { takenNames: readonly string[] }): VNode {
  const [suggestedName] = useState(suggestName);
  const [problem, setProblem] = useState<string>();

  const makeRoom = (form: HTMLFormElement) => {
    const name = textOf(form, "name").toLowerCase();
    const settings = settingsIn(form);
    if (takenNames.includes(name)) {
      setProblem(`There is already a room called ${name}.`);
    } else if (saveTicket(name, { settings, password: settings.password })) {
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
