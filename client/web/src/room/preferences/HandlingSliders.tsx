import type { VNode } from "preact";
import type { Handling, HandlingRanges } from "../play/core";
import { handlingParts, handlingWithin } from "../play/handling";

interface Props {
  ranges: HandlingRanges;
  chosen: Partial<Handling>;
  onChange: (chosen: Partial<Handling>) => void;
}

const wording: Record<keyof Handling, { label: string; describe: (value: number) => string }> = {
  das_ms: { label: "Delay before a move repeats (DAS)", describe: (ms) => `${ms} ms` },
  arr_ms: { label: "Time between repeats (ARR)", describe: (ms) => (ms === 0 ? "to the wall" : `${ms} ms`) },
  soft_drop_factor: { label: "Soft drop speed", describe: (factor) => (factor === 0 ? "to the floor" : `${factor}×`) },
};

export function HandlingSliders({ ranges, chosen, onChange }: Props): VNode {
  const handling = handlingWithin(ranges, chosen);
  return (
    <div class="sliders">
      {handlingParts.map((part) => {
        const { label, describe } = wording[part];
        return (
          <label key={part}>
            {label} <b aria-hidden="true">{describe(handling[part])}</b>
            <input
              type="range"
              min={ranges.min[part]}
              max={ranges.max[part]}
              value={handling[part]}
              aria-valuetext={describe(handling[part])}
              onInput={(event) => onChange({ ...chosen, [part]: event.currentTarget.valueAsNumber })}
            />
          </label>
        );
      })}
    </div>
  );
}
