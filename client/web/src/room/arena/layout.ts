import { measureCard, type Card, type FieldShape, type Form } from "./card";
import type { Point, Rect, Size } from "./geometry";

export interface Screen extends Size {
  readonly pixelRatio: number;
}

/** A card at its place in the arena. */
export interface Slot extends Card, Point {}

export interface Layout {
  readonly large: readonly Slot[];
  /** None if every board is large. A spectator has one for every board, even those that are shown large as well. */
  readonly small: readonly Slot[];
}

export const spotlightSize = 2;

const mostLargeBoards = 8;
const leastLargeCell = 11;
const leastSpotlightCell = 3;
const largestCell = { wide: 64, slim: 64, tall: 64, small: 12 };
// Previews beside the field read better than above it, which is worth slightly smaller cells.
const widePreference = 1.15;
const spotlightShare = { landscape: 0.5, portrait: 0.6 };
const ownShare = { roomy: 0.5, cramped: 0.82 };
const narrowestRoomyScreen = 600;

/** Shows every board large if that is legible; otherwise two of them, with all the boards small around those. */
export function layOut(screen: Screen, shape: FieldShape, count: number): Layout {
  const { width, height, pixelRatio } = screen;
  const whole = { x: 0, y: 0, width, height };
  if (count <= mostLargeBoards) {
    const large = fillAreaLarge(whole, shape, count, pixelRatio);
    if (count <= spotlightSize || cellOf(large) >= leastLargeCell) return { large, small: [] };
  }
  const layout = layOutSpotlight(screen, shape, count);
  // Under a phone's result there may be no room for large boards.
  if (cellOf(layout.large) >= leastSpotlightCell) return layout;
  return { large: [], small: fillArea(whole, shape, "small", count, pixelRatio) };
}

function layOutSpotlight({ width, height, pixelRatio }: Screen, shape: FieldShape, count: number): Layout {
  const fill = (area: Rect, form: Form, boards: number) => fillArea(area, shape, form, boards, pixelRatio);
  const fillLarge = (area: Rect, boards: number) => fillAreaLarge(area, shape, boards, pixelRatio);
  if (height > width) {
    const split = height * spotlightShare.portrait;
    return {
      large: fillLarge({ x: 0, y: 0, width, height: split }, spotlightSize),
      small: fill({ x: 0, y: split, width, height: height - split }, "small", count),
    };
  }
  const wing = (width * (1 - spotlightShare.landscape)) / 2;
  const fillWing = (x: number) => fill({ x, y: 0, width: wing, height }, "small", Math.ceil(count / 2));
  return {
    large: fillLarge({ x: wing, y: 0, width: width - 2 * wing, height }, spotlightSize),
    small: [...fillWing(0), ...fillWing(width - wing)].slice(0, count),
  };
}

/** For a player: their own board first and as large as can be, with the `rivals` to its right. */
export function layOutForPlayer(screen: Screen, shape: FieldShape, rivals: number): Layout {
  const { width, height, pixelRatio } = screen;
  const onPhone = width < narrowestRoomyScreen;
  const split = rivals === 0 ? width : width * (onPhone || height > width ? ownShare.cramped : ownShare.roomy);
  const area = { x: 0, y: 0, width: split, height };
  const own = fillAreaLarge(area, shape, 1, pixelRatio, onPhone ? "slim" : "wide");
  if (rivals === 0) return { large: own, small: [] };

  const rest = { x: split, y: 0, width: width - split, height };
  const large = rivals < mostLargeBoards ? fillAreaLarge(rest, shape, rivals, pixelRatio) : [];
  if (cellOf(large) >= leastLargeCell) return { large: [...own, ...large], small: [] };
  return {
    large: own,
    small: fillArea(rest, shape, "small", rivals, pixelRatio, Math.min(cellOf(own), largestCell.small)),
  };
}

function fillAreaLarge(
  area: Rect,
  shape: FieldShape,
  count: number,
  pixelRatio: number,
  wideForm: Form = "wide",
): Slot[] {
  const wide = fillArea(area, shape, wideForm, count, pixelRatio);
  const tall = fillArea(area, shape, "tall", count, pixelRatio);
  return cellOf(wide) * widePreference >= cellOf(tall) ? wide : tall;
}

const cellOf = (slots: readonly Slot[]) => slots[0]?.cell ?? 0;

/** The largest cards of which `count` fit. Cells are whole device pixels, so that they are drawn sharp. */
function fillArea(
  area: Rect,
  shape: FieldShape,
  form: Form,
  count: number,
  pixelRatio: number,
  largest = largestCell[form],
): Slot[] {
  for (let pixels = Math.round(largest * pixelRatio); ; pixels--) {
    const card = measureCard(shape, form, pixels / pixelRatio);
    const columns = Math.floor(area.width / card.width);
    if (columns * Math.floor(area.height / card.height) >= count || pixels <= 1) {
      return arrange(area, card, count, Math.ceil(count / Math.max(1, columns)), pixelRatio);
    }
  }
}

/** Rows of equal length, centred, with some of the spare room between the cards. */
function arrange(area: Rect, card: Card, count: number, rows: number, pixelRatio: number): Slot[] {
  const columns = Math.ceil(count / rows);
  const snap = (pixels: number) => Math.round(pixels * pixelRatio) / pixelRatio;
  const stepX = Math.min(area.width / columns, card.width * 1.15);
  const stepY = Math.min(area.height / rows, card.height * 1.1);
  const field = { ...card.field, x: snap(card.field.x), y: snap(card.field.y) };
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const rowLength = Math.min(columns, count - row * columns);
    const x = area.x + (area.width - card.width) / 2 + ((index % columns) - (rowLength - 1) / 2) * stepX;
    const y = area.y + (area.height - card.height) / 2 + (row - (rows - 1) / 2) * stepY;
    return { ...card, field, x: snap(x), y: snap(y) };
  });
}

/** Where a slot's field is in the arena. */
export const fieldOf = ({ x, y, field }: Slot): Rect => ({ ...field, x: x + field.x, y: y + field.y });
