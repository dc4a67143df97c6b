import { memo } from "preact/compat";
import type { RulesView } from "../../protocol";
import { showsName } from "./card";
import { boardAttributes, Field, type BoardProps } from "./Field";

interface Props extends BoardProps {
  rules: RulesView;
  picked: boolean;
  /** It is shown large as well, or it is the target of the viewer's attacks. */
  lit: boolean;
  onPick: ((seat: number | null) => void) | null;
}

/** One of a crowd. Pressing it shows it large, and pressing it again goes back to the leaders. */
export const SmallBoard = memo((props: Props) => {
  const { slot, contender, board, rules, picked, lit, onPick } = props;
  return (
    <button
      type="button"
      {...boardAttributes(props, rules)}
      title={contender.name}
      data-lit={lit}
      aria-pressed={picked}
      disabled={!onPick}
      onClick={() => onPick?.(picked ? null : contender.seat)}
    >
      <Field slot={slot} board={board} rules={rules} />
      {showsName(slot) && <bdi class="name">{contender.name}</bdi>}
      {showsName(slot) && board.knockouts > 0 && <span class="knockouts">{board.knockouts}</span>}
    </button>
  );
});
