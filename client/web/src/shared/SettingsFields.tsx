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
const teams = { 0: "None", ...Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((count) => [count, `${count} teams`])) };

/** Reads a form that holds `SettingsFields`. Those that are hidden keep their defaults. */
export function settingsIn(form: HTMLFormElement): SettingsPatch {
  const text = (field: keyof Settings) => textOf(form, field);
  const solo = Number(text("seats")) === 1;
  return {
    rules: text("rules") as Preset,
    seats: Number(text("seats")),
    mode: solo ? (text("mode") as SoloMode) : undefined,
    first_to: solo ? undefined : Number(text("first_to")),
    teams: solo ? undefined : Number(text("teams")),
    targeting: solo ? undefined : (text("targeting") as Targeting),
    listed: text("listed") !== "",
    chat: text("chat") !== "",
    password: text("password") || undefined,
  };
}

function Choice(props: { label: string; name: keyof Settings; options: Record<string, string> }): VNode {
  return (
    <label>
      {props.label}
      <select name={props.name}>
        {Object.entries(props.options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Presets(): VNode {
  return (
    <fieldset class="presets">
      <legend>Rules</legend>
      {Object.entries(presets).map(([name, summary], index) => (
        <label key={name}>
          <input type="radio" name="rules" value={name} defaultChecked={index === 0} />
          <b>{name}</b> <small>{summary}</small>
        </label>
      ))}
    </fieldset>
  );
}

export function SettingsFields(): VNode {
  const [solo, setSolo] = useState(false);
  return (
    <>
      <Presets />
      <label>
        Seats (1 is solo)
        <input
          name="seats"
          type="number"
          min={1}
          max={100}
          defaultValue="8"
          required
          onInput={(event) => setSolo(event.currentTarget.valueAsNumber === 1)}
        />
      </label>
      {solo ? (
        <Choice label="Goal" name="mode" options={modes} />
      ) : (
        <>
          <label>
            First to
            <input name="first_to" type="number" min={1} max={99} defaultValue="1" required />
          </label>
          <Choice label="Teams" name="teams" options={teams} />
          <Choice label="Targeting" name="targeting" options={targetings} />
        </>
      )}
      <label class="whole">
        Password (optional)
        <input name="password" type="password" maxLength={128} autocomplete="new-password" />
      </label>
      <label class="check">
        <input name="listed" type="checkbox" defaultChecked /> Listed here
      </label>
      <label class="check">
        <input name="chat" type="checkbox" defaultChecked /> Chat
      </label>
    </>
  );
}
