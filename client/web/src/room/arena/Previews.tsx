import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { BoardView, RulesView } from "../../protocol";
import { Canvas } from "../draw/Canvas";
import { Patterns } from "../draw/patterns";
import { drawPieceRow, uprightExtent } from "../draw/pieces";
import type { Size } from "./geometry";
import type { Slot } from "./layout";

interface Props {
  slot: Slot;
  board: BoardView;
  rules: RulesView;
}

/** Beside the field pieces stand in a column; above it they lie in a row. */
function traySize({ form, unit }: Slot, rules: RulesView, count: number): Size {
  if (form === "tall") return { width: Math.min(2 * count, 7.6) * unit, height: 1.6 * unit };
  const scale = form === "slim" ? 0.72 : 1;
  const pieceHeight = 0.72 * scale * (uprightExtent(rules).height + 1);
  return { width: 3.6 * scale * unit, height: Math.min(count * pieceHeight, 15) * unit };
}

function Tray({ slot, rules, label, kinds, count }: Props & { label: string; kinds: string; count: number }): VNode {
  const patterned = useContext(Patterns);
  const direction = slot.form === "tall" ? "across" : "down";
  return (
    <>
      <span aria-hidden="true">{label}</span>
      <Canvas
        label={`${label}: ${Array.from(kinds).join(" ") || "nothing"}`}
        size={traySize(slot, rules, count)}
        draw={(context) => drawPieceRow(context, rules, kinds, count, direction, patterned)}
        redrawOn={[kinds, rules, patterned]}
      />
    </>
  );
}

export function Hold(props: Props): VNode {
  return (
    <div class="tray hold" data-spent={props.board.hold_used}>
      <Tray {...props} label="Hold" kinds={props.board.hold ?? ""} count={1} />
    </div>
  );
}

export function Previews(props: Props): VNode {
  return (
    <div class="tray next">
      <Tray {...props} label="Next" kinds={props.board.next} count={props.rules.previews} />
    </div>
  );
}
