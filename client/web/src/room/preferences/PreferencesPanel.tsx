import type { VNode } from "preact";
import type { RulesView } from "../../protocol";
import { submitted, textOf } from "../../common/forms";
import { defaultBindings } from "../input/bindings";
import type { HandlingRanges } from "../play/core";
import { HandlingSliders } from "./HandlingSliders";
import { KeyEditor } from "./KeyEditor";
import type { PreferenceStore } from "./store";

interface Props {
  preferences: PreferenceStore;
  rules: RulesView;
  /** Null for someone who has only watched. */
  ranges: HandlingRanges | null;
  name: string;
  onRename: (name: string) => void;
}

function Switches({ preferences }: Pick<Props, "preferences">): VNode {
  const values = { ...preferences.current, touchPad: preferences.showsTouchPad };
  const switches = [
    ["sound", "Sound"],
    ["patterns", "Patterns, for colour blindness"],
    ["touchPad", "Touch controls"],
    ["showsPing", "Show ping and misses"],
  ] as const;
  return (
    <>
      {switches.map(([field, label]) => (
        <label class="check" key={field}>
          <input
            type="checkbox"
            checked={values[field]}
            onChange={(event) => preferences.change({ [field]: event.currentTarget.checked })}
          />
          {label}
        </label>
      ))}
    </>
  );
}

function describeFixedHandling({ name, auto_repeat, down_repeat_ms }: RulesView): string {
  const fixed = [
    !auto_repeat && "moves do not repeat",
    down_repeat_ms && `a soft drop repeats every ${down_repeat_ms} ms`,
  ];
  const phrases = fixed.filter(Boolean).join(" and ");
  return phrases && `Under this room's ${name} rules ${phrases}, whatever is set here.`;
}

export function PreferencesPanel({ preferences, rules, ranges, name, onRename }: Props): VNode {
  const { bindings, handling } = preferences.current;
  return (
    <div class="preferences">
      <section>
        <form class="rename" onSubmit={submitted((form) => onRename(textOf(form, "name")))}>
          <label>
            Name
            <input name="name" defaultValue={name} maxLength={24} required />
          </label>
          <button>Save</button>
        </form>
        <Switches preferences={preferences} />
        <h3>Handling</h3>
        {ranges && (
          <HandlingSliders
            ranges={ranges}
            chosen={handling}
            onChange={(handling) => preferences.change({ handling })}
          />
        )}
        <p class="hint">{ranges ? describeFixedHandling(rules) : "Take a seat to set how held keys repeat."}</p>
        <button type="button" onClick={() => preferences.change({ bindings: defaultBindings, handling: {} })}>
          Reset keys and handling
        </button>
      </section>
      <section>
        <h3>Keys</h3>
        <KeyEditor bindings={bindings} onChange={(bindings) => preferences.change({ bindings })} />
        <p class="hint">
          Press + to add a key, or a key to remove it. On a gamepad the pad moves and drops, the face buttons turn, the
          shoulders hold, and Start is ready or pause.
        </p>
      </section>
    </div>
  );
}
