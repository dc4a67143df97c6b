import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { BoardView, RulesView } from "../../protocol";
import { Canvas } from "../draw/Canvas";
import { drawField } from "../draw/field";
import { Patterns } from "../draw/patterns";
import { hasDetail } from "../draw/tiles";
import type { Contender } from "./contenders";
import { px } from "./geometry";
import type { Slot } from "./layout";

export interface BoardProps {
  slot: Slot;
  contender: Contender;
  board: BoardView;
}

const dangerousShare = 0.8;

function conditionOf({ contender, board }: BoardProps, rules: RulesView): string {
  if (contender.won || board.ending?.reason === "goal") return "won";
  if (board.over) return "out";
  if (contender.player?.connected === false) return "away";
  return board.rows.length + board.incoming >= dangerousShare * rules.visible_rows ? "in danger" : "playing";
}

/** What the outermost element of a board carries, large or small. */
export function boardAttributes(props: BoardProps, rules: RulesView): Record<string, unknown> {
  const { slot, contender } = props;
  const condition = conditionOf(props, rules);
  return {
    class: `board ${slot.form}`,
    "aria-label": `${contender.name}'s board, ${condition}`,
    "data-seat": contender.seat,
    "data-team": contender.team,
    "data-condition": condition,
    style: {
      left: px(slot.x),
      top: px(slot.y),
      width: px(slot.width),
      height: px(slot.height),
      "--side": contender.color,
      "--unit": px(slot.unit),
      "--field-left": px(slot.field.x),
      "--field-top": px(slot.field.y),
      "--field-width": px(slot.field.width),
      "--field-height": px(slot.field.height),
      "--spawn-height": px(slot.cell * rules.spawn_rows),
    },
  };
}

/** The well with its blocks, and the meter of incoming garbage beside it. */
export function Field({ slot, board, rules }: Omit<BoardProps, "contender"> & { rules: RulesView }): VNode {
  const patterned = useContext(Patterns);
  const incoming = board.over ? 0 : board.incoming;
  // Plain squares need only one pixel each, which is what makes a hundred boards cheap.
  const resolution = hasDetail(slot.cell * devicePixelRatio) ? devicePixelRatio : 1 / slot.cell;
  return (
    <span class="field">
      <Canvas
        size={slot.field}
        resolution={resolution}
        draw={(context) => drawField(context, board, rules, patterned)}
        redrawOn={[board, rules, patterned]}
      />
      <span class="meter" role="meter" aria-label="Incoming garbage rows" aria-valuenow={incoming}>
        <span style={{ height: px(Math.min(incoming, rules.visible_rows) * slot.cell) }}>
          {incoming > 0 && slot.form !== "small" && <b>{incoming}</b>}
        </span>
      </span>
    </span>
  );
}
