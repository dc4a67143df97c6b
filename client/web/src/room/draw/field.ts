import type { BoardView, RulesView } from "../../protocol";
import { gridColor, lookOf, palette } from "./palette";
import { cellsOf } from "./pieces";
import { drawGhost, drawTile, hasDetail } from "./tiles";

/** The stack from the floor up, with an empty row wherever a cleared one is still shown as a gap. */
export function stackOf({ rows, gap }: Pick<BoardView, "rows" | "gap">): string[] {
  const stack = [...rows].reverse();
  for (const y of gap) stack.splice(y, 0, "");
  return stack;
}

function drawGrid(context: CanvasRenderingContext2D, rules: RulesView, size: number): void {
  const { width, height } = context.canvas;
  const top = rules.spawn_rows * size;
  context.fillStyle = gridColor;
  for (let x = size; x < width; x += size) context.fillRect(x, top, 1, height - top);
  for (let y = top + size; y < height; y += size) context.fillRect(0, y, width, 1);
}

/** Fills the canvas with a board's field, spawn rows included. */
export function drawField(
  context: CanvasRenderingContext2D,
  board: BoardView,
  rules: RulesView,
  patterned: boolean,
): void {
  const size = Math.round(context.canvas.width / rules.width);
  const turnsRed = rules.red_ending && board.over && board.ending?.reason !== "goal";
  const put = (draw: typeof drawTile, letter: string, x: number, y: number) => {
    const look = lookOf(rules, letter, patterned);
    draw(
      context,
      turnsRed ? { ...look, color: palette.red } : look,
      x * size,
      context.canvas.height - (y + 1) * size,
      size,
    );
  };

  if (hasDetail(size)) drawGrid(context, rules, size);
  stackOf(board).forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] !== ".") put(drawTile, row.charAt(x), x, y);
  });

  const { piece } = board;
  if (!piece) return;
  const cells = cellsOf(rules, piece.kind, piece.rot);
  if (rules.ghost && hasDetail(size)) {
    for (const { x, y } of cells) put(drawGhost, piece.kind, piece.x + x, piece.ghost + y);
  }
  for (const { x, y } of cells) put(drawTile, piece.kind, piece.x + x, piece.y + y);
}
