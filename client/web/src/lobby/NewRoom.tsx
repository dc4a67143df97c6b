import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { submitted, textOf } from "../common/forms";
import { SettingsFields, settingsIn } from "../common/SettingsFields";
import { enterNewRoom, freshRoomName, preferences } from "./entering";
import { isListed } from "./room-list";

export function NewRoom(): VNode {
  const [suggestedName] = useState(freshRoomName);
  const [problem, setProblem] = useState<string>();
  const [onlyWatches, setOnlyWatches] = useState(false);

  const makeRoom = async (form: HTMLFormElement) => {
    const name = textOf(form, "name").toLowerCase();
    const player = onlyWatches ? undefined : textOf(form, "player").trim();
    const settings = settingsIn(form);
    const isTaken = await isListed(name);
    setProblem(isTaken ? `There is already a room called ${name}.` : enterNewRoom(name, settings, player));
  };
  return (
    <form class="settings panel" onSubmit={submitted((form) => void makeRoom(form))}>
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
