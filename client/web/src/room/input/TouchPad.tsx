import type { VNode } from "preact";
import { memo } from "preact/compat";
import type { Action, RulesView } from "../../protocol";
import { controlNames, type Controller } from "./controls";

// Strokes in a box of 24 by 24, for the left thumb and for the right. styles/touch.css places them.
const thumbs: readonly Partial<Record<Action, string>>[] = [
  { hold: "M5 9h14l-4-4M19 15H5l4 4", down: "M5 9l7 7 7-7", left: "M15 5l-7 7 7 7", right: "M9 5l7 7-7 7" },
  {
    flip: "M6 19V10a6 6 0 0 1 12 0v9M14 15l4 4 4-4",
    drop: "M12 3v12M6 10l6 6 6-6M5 21h14",
    ccw: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
    cw: "M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15",
  },
];

// A thumb may roll from one of these to another without lifting. Rolling on to a hard drop would be an accident.
const rollsOnto: readonly Action[] = ["left", "right", "down"];

function TouchButton({ action, icon, controller }: { action: Action; icon: string; controller: Controller }): VNode {
  const setHeld = (event: PointerEvent, held: boolean) => {
    const button = event.currentTarget as HTMLElement;
    // A finger that lands on a button enters it as well.
    if (button.hasAttribute("data-held") === held) return;
    const source = `touch ${action}`;
    button.toggleAttribute("data-held", held);
    if (held) controller.press(source, action);
    else controller.release(source);
  };
  const release = (event: PointerEvent) => setHeld(event, false);
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={controlNames[action]}
      data-action={action}
      onPointerDown={(event) => {
        // A touch is captured by what it lands on, which would keep it from entering anything else.
        event.currentTarget.releasePointerCapture(event.pointerId);
        setHeld(event, true);
      }}
      onPointerEnter={(event) => {
        if (event.buttons > 0 && rollsOnto.includes(action)) setHeld(event, true);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      <small>{controlNames[action]}</small>
    </button>
  );
}

/** Buttons that are held and released as keys are, so that they repeat as keys do. */
export const TouchPad = memo(({ rules, controller }: { rules: RulesView; controller: Controller }) => (
  <div class="touch-pad" role="group" aria-label="Touch controls" onContextMenu={(event) => event.preventDefault()}>
    {thumbs.map((icons, side) => (
      <div key={side}>
        {rules.actions.map((action) => {
          const icon = icons[action];
          return icon && <TouchButton key={action} action={action} icon={icon} controller={controller} />;
        })}
      </div>
    ))}
  </div>
));
