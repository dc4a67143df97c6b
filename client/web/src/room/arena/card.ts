import type { RulesView } from "../../protocol";
import { clamp, type Rect, type Size } from "./geometry";

export type FieldShape = Pick<RulesView, "width" | "visible_rows" | "spawn_rows">;

/**
 * `wide` has the hold, previews and figures beside the field, `tall` above and below it, and `small` has none.
 * `slim` is a player's own on a phone: `wide` with narrow sides and no name.
 */
export type Form = "wide" | "slim" | "tall" | "small";

/** The measurements of one board with its name and figures, in CSS pixels. styles/board.css fills them in. */
export interface Card extends Size {
  readonly form: Form;
  readonly cell: number;
  /** What the parts around the field are measured in. It keeps them legible however small the cells are. */
  readonly unit: number;
  /** From the card's corner, with the spawn rows. */
  readonly field: Rect;
}

// In units: the room around the field, and the least field that leaves enough of it for the name and the figures.
const frames = {
  wide: { side: 5, top: 2.6, bottom: 0.6, leastWidth: 6, leastHeight: 19 },
  slim: { side: 3.2, top: 0.1, bottom: 0.4, leastWidth: 6, leastHeight: 16 },
  tall: { side: 0.9, top: 4.4, bottom: 2.6, leastWidth: 9, leastHeight: 0 },
  small: { side: 0.25, top: 0, bottom: 1.25, leastWidth: 0, leastHeight: 0 },
};

const leastUnit = 13;
const narrowestNamedField = 28;

function unitOf(form: Form, cell: number, field: Size): number {
  if (form !== "small") return Math.max(leastUnit, Math.min(cell, field.width / 10, field.height / 19));
  return field.width < narrowestNamedField ? 2 : clamp(field.width / 5, 9, 14);
}

export function measureCard(shape: FieldShape, form: Form, cell: number): Card {
  const field = { width: shape.width * cell, height: (shape.visible_rows + shape.spawn_rows) * cell };
  const unit = unitOf(form, cell, field);
  const frame = frames[form];
  const width = Math.max(field.width, frame.leastWidth * unit) + 2 * frame.side * unit;
  const height = Math.max(field.height, frame.leastHeight * unit) + (frame.top + frame.bottom) * unit;
  return { form, cell, unit, width, height, field: { ...field, x: (width - field.width) / 2, y: frame.top * unit } };
}

export const showsName = (card: Card): boolean => card.form !== "small" || card.field.width >= narrowestNamedField;
