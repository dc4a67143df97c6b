import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Preset, Settings, SettingsPatch, SoloMode, Targeting } from "../protocol";
import { textOf } from "./forms";
import { sprintName } from "./words";

const presets: Record<Preset, string> = {
  modern: "Hold, five previews, spins and combos",
  league: "Competitive: all spins, multiplying combos",
  classic: "Fast, with no preview and no hard drop",
  space: "A wider, taller field under the stars",
};
const targetings: Record<Targeting, string> = {
  even: "Even",
  random: "Random",
  attackers: "Attackers",
};
const modes: Record<SoloMode, string> = { marathon: "Marathon", sprint: sprintName };
export const teamNumbers = [1, 2, 3, 4, 5, 6, 7, 8];
const teams = { 0: "None", ...Object.fromEntries(teamNumbers.slice(1).map((count) => [count, `${count} teams`])) };

const usual: Settings = {
  rules: "modern",
  seats: 8,
  first_to: 1,
  mode: "marathon",
  teams: 0,
  targeting: "even",
  max_pps: 0,
  bots: [],
  listed: true,
  chat: true,
};

/** Reads a form that holds `SettingsFields`. What it does not show, house rules included, is left as it is. */
export function settingsIn(form: HTMLFormElement): SettingsPatch {
  const text = (field: keyof Settings) => textOf(form, field);
  const solo = Number(text("seats")) === 1;
  return {
    rules: (text("rules") || undefined) as Preset | undefined,
    seats: Number(text("seats")),
    mode: solo ? (text("mode") as SoloMode) : undefined,
    first_to: solo ? undefined : Number(text("first_to")),
    teams: solo ? undefined : Number(text("teams")),
    targeting: solo ? undefined : (text("targeting") as Targeting),
    max_pps: solo ? 0 : Number(text("max_pps")),
    listed: text("listed") !== "",
    chat: text("chat") !== "",
    password: text("password") || undefined,
  };
}

interface ChoiceProps {
  label: string;
  name: "mode" | "teams" | "targeting";
  options: Record<string, string>;
  initial: Settings;
}

function Choice(props: ChoiceProps): VNode {
  return (
    <label>
      {props.label}
      <select name={props.name}>
        {Object.entries(props.options).map(([value, text]) => (
          <option key={value} value={value} selected={value === String(props.initial[props.name])}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Presets({ initial }: { initial: Settings }): VNode {
  return (
    <fieldset class="presets">
      <legend>Rules</legend>
      {Object.entries(presets).map(([name, summary]) => (
        <label key={name}>
          <input type="radio" name="rules" value={name} defaultChecked={name === initial.rules} />
          <b>{name}</b> <small>{summary}</small>
        </label>
      ))}
      {typeof initial.rules !== "string" && (
        <label>
          <input type="radio" name="rules" value="" defaultChecked />
          <b>house rules</b> <small>As they are now</small>
        </label>
      )}
    </fieldset>
  );
}

export function SettingsFields({ initial = usual }: { initial?: Settings }): VNode {
  const [solo, setSolo] = useState(initial.seats === 1);
  return (
    <>
      <Presets initial={initial} />
      <label>
        Seats (1 is solo)
        <input
          name="seats"
          type="number"
          min={1}
          max={100}
          defaultValue={String(initial.seats)}
          required
          onInput={(event) => setSolo(event.currentTarget.valueAsNumber === 1)}
        />
      </label>
      {solo ? (
        <Choice label="Goal" name="mode" options={modes} initial={initial} />
      ) : (
        <>
          <label>
            First to
            <input name="first_to" type="number" min={1} max={99} defaultValue={String(initial.first_to)} required />
          </label>
          <Choice label="Teams" name="teams" options={teams} initial={initial} />
          <Choice label="Targeting" name="targeting" options={targetings} initial={initial} />
          <label class="whole">
            Most pieces a second (0 for no cap)
            <input name="max_pps" type="number" min={0} max={30} defaultValue={String(initial.max_pps)} required />
          </label>
        </>
      )}
      <label class="whole">
        Password (optional)
        <input
          name="password"
          type="password"
          defaultValue={initial.password ?? ""}
          maxLength={128}
          autocomplete="new-password"
        />
      </label>
      <label class="check">
        <input name="listed" type="checkbox" defaultChecked={initial.listed} /> Listed in the lobby
      </label>
      <label class="check">
        <input name="chat" type="checkbox" defaultChecked={initial.chat} /> Chat
      </label>
    </>
  );
}
