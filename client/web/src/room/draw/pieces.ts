import type { Kind, RulesView } from "../../protocol";
import { centreOf, type Point, type Rect, type Size } from "../arena/geometry";
import { lookOf } from "./palette";
import { drawTile } from "./tiles";

/** A piece's cells from its origin, with `y` upwards. */
export function cellsOf(rules: RulesView, kind: Kind, rot = 0): Point[] {
  return (rules.shapes[kind][rot] ?? []).map(([x = 0, y = 0]) => ({ x, y }));
}

function boundsOf(cells: readonly Point[]): Rect {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** The box, in cells, that holds any of the rule set's pieces unturned. */
export function uprightExtent(rules: RulesView): Size {
  const all = Object.keys(rules.shapes).map((kind) => boundsOf(cellsOf(rules, kind as Kind)));
  return { width: Math.max(...all.map(({ width }) => width)), height: Math.max(...all.map(({ height }) => height)) };
}

/** Divides the canvas into `count` places, and centres a piece in each for as long as `kinds` lasts. */
export function drawPieceRow(
  context: CanvasRenderingContext2D,
  rules: RulesView,
  kinds: string,
  count: number,
  direction: "across" | "down",
  patterned: boolean,
): void {
  const across = direction === "across";
  const width = context.canvas.width / (across ? count : 1);
  const height = context.canvas.height / (across ? 1 : count);
  const extent = uprightExtent(rules);
  const size = Math.max(1, Math.floor(Math.min(width / (extent.width + 0.7), height / (extent.height + 0.5))));

  Array.from(kinds).forEach((kind, index) => {
    const cells = cellsOf(rules, kind as Kind);
    const middle = centreOf(boundsOf(cells));
    const place = centreOf({ x: across ? index * width : 0, y: across ? 0 : index * height, width, height });
    const left = Math.round(place.x - middle.x * size);
    const bottom = Math.round(place.y + middle.y * size);
    const look = lookOf(rules, kind, patterned);
    for (const { x, y } of cells) drawTile(context, look, left + x * size, bottom - (y + 1) * size, size);
  });
}
