import type { ComponentChildren, VNode } from "preact";
import { memo } from "preact/compat";
import { formatTime } from "../room/session/clock";
import type { Control, Outline, Showing } from "./viewer";

export interface Remote {
  readonly outline: Outline;
  readonly obey: (control: Control) => void;
  readonly seek: (tick: number) => void;
}

const shapes = {
  play: "M6 3v18l15-9z",
  pause: "M5 4h5v16H5zm9 0h5v16h-5z",
  again: "M12 1 6 6l6 5V7.5a6 6 0 1 1-6 6H3a9 9 0 1 0 9-9z",
  back: "M12 5v14l-10-7zm10 0v14l-10-7z",
  forward: "M12 5v14l10-7zM2 5v14l10-7z",
  minus: "M5 10.5h14v3H5z",
  plus: "M5 10.5h14v3H5zM10.5 5v5.5h3V5zm0 8.5V19h3v-5.5z",
};

const keys = [
  [["Space"], "pause"],
  [["←", "→"], "5 seconds"],
  [[",", "."], "one tick"],
  [["-", "+"], "speed"],
  [["0-9", "Home", "End"], "jump"],
] as const;

export const KeyList = memo(() => (
  <ul class="key-hints" aria-label="Keys">
    {keys.map(([names, meaning]) => (
      <li key={meaning}>
        {names.map((name) => (
          <>
            <kbd>{name}</kbd>{" "}
          </>
        ))}
        {meaning}
      </li>
    ))}
  </ul>
));

/** Higher where there was more attack. */
const Profile = memo(({ percents }: { percents: readonly number[] }) => (
  <svg viewBox={`0 0 ${percents.length} 100`} preserveAspectRatio="none" aria-hidden="true">
    <path d={percents.map((percent, index) => `M${index + 0.15} 100v${-percent}h.7V100z`).join("")} />
  </svg>
));

function Timeline({ tick, remote }: { tick: number; remote: Remote }): VNode {
  const { ticks, attack_profile } = remote.outline;
  return (
    <div class="timeline" style={{ "--played": `${(100 * tick) / Math.max(ticks, 1)}%` }}>
      <Profile percents={attack_profile} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={formatTime(tick, false)}
        max={ticks}
        value={tick}
        onInput={(event) => remote.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Controls({ showing, remote }: { showing: Showing; remote: Remote }): VNode {
  const { tick } = showing.model.clock;
  const { ticks } = remote.outline;
  const button = (control: Control, label: string, shape: keyof typeof shapes): ComponentChildren => (
    <button
      type="button"
      class={control === "play_or_pause" ? "primary" : undefined}
      aria-label={label}
      title={label}
      onClick={() => remote.obey(control)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={shapes[shape]} />
      </svg>
    </button>
  );
  const playButton =
    tick === ticks ? button("play_or_pause", "Watch again", "again") : button("play_or_pause", "Play", "play");
  return (
    <div class="replay-controls" role="group" aria-label="Playback">
      <div class="transport">
        {button("back", "Back 5 seconds", "back")}
        {showing.running ? button("play_or_pause", "Pause", "pause") : playButton}
        {button("forward", "Forward 5 seconds", "forward")}
      </div>
      <Timeline tick={tick} remote={remote} />
      <p class="position">
        {formatTime(tick, false)} <span>/ {formatTime(ticks, false)}</span>
      </p>
      <div class="speed">
        {button("slower", "Slower", "minus")}
        <output aria-label="Speed">{showing.speedPercent / 100}×</output>
        {button("faster", "Faster", "plus")}
      </div>
    </div>
  );
}
