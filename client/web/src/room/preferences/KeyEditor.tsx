import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bind, defaultBindings, unbind, type Bindings } from "../input/bindings";
import { allControls, controlNames, type Control } from "../input/controls";
import { labelOfKey } from "../input/key-labels";

interface Props {
  bindings: Bindings;
  onChange: (bindings: Bindings) => void;
}

function AddKey({ control, bindings, onChange }: Props & { control: Control }): VNode {
  const [listening, setListening] = useState(false);
  const take = (event: KeyboardEvent) => {
    if (!listening || event.code === "Tab") return;
    event.preventDefault();
    // The Enter that pressed this button may still be down.
    if (event.repeat) return;
    setListening(false);
    if (event.code !== "Escape" || control === "pause") onChange(bind(bindings, control, event.code));
  };
  return (
    <button
      type="button"
      class="add-key"
      aria-label={`Add a key for ${controlNames[control]}`}
      aria-pressed={listening}
      onClick={(event) => {
        event.currentTarget.focus(); // Safari does not focus a clicked button.
        setListening(!listening);
      }}
      onKeyDown={take}
      onBlur={() => setListening(false)}
    >
      {listening ? "Press a key" : "+"}
    </button>
  );
}

export function KeyEditor({ bindings, onChange }: Props): VNode {
  return (
    <ul class="key-editor">
      {allControls.map((control) => (
        <li key={control}>
          <span>{controlNames[control]}</span>
          {bindings[control].length === 0 && defaultBindings[control].length > 0 && <em>No key</em>}
          {bindings[control].map((code) => (
            <button
              type="button"
              key={code}
              title="Remove"
              aria-label={`Remove ${labelOfKey(code)} from ${controlNames[control]}`}
              onClick={() => onChange(unbind(bindings, code))}
            >
              {labelOfKey(code)}
            </button>
          ))}
          <AddKey key="add" control={control} bindings={bindings} onChange={onChange} />
        </li>
      ))}
    </ul>
  );
}
