import type { Look } from "./palette";
import { patternBox } from "./patterns";

/** Whether a cell of this many device pixels has room for shading, grid lines and a ghost. */
export const hasDetail = (size: number): boolean => size >= 9;

const maxSprites = 200;

const sprites = new Map<string, HTMLCanvasElement>();

function paintSprite({ color, pattern }: Look, size: number): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = sprite.getContext("2d");
  if (!context) return sprite;

  const fillSquare = (inset: number, style: string | CanvasGradient) => {
    context.fillStyle = style;
    context.beginPath();
    context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, size * 0.13);
    context.fill();
  };
  const shade = (light: string, dark: string) => {
    const gradient = context.createLinearGradient(0, 0, size / 3, size);
    gradient.addColorStop(0, light);
    gradient.addColorStop(0.5, "#fff0");
    gradient.addColorStop(0.5, "#0000");
    gradient.addColorStop(1, dark);
    return gradient;
  };
  const edge = Math.max(0.5, size * 0.025);
  fillSquare(edge, color);
  fillSquare(edge, shade("#ffffff80", "#00000059"));
  fillSquare(size * 0.15, color);
  fillSquare(size * 0.15, shade("#ffffff26", "#00000014"));
  if (pattern) {
    context.scale(size / patternBox, size / patternBox);
    Object.assign(context, { strokeStyle: "#05060cd9", lineWidth: 1.2, lineCap: "round", lineJoin: "round" });
    context.stroke(new Path2D(pattern));
  }
  return sprite;
}

function spriteOf(look: Look, size: number): HTMLCanvasElement {
  const key = `${look.color}/${size}/${look.pattern ?? ""}`;
  let sprite = sprites.get(key);
  if (!sprite) {
    // Dragging a window's edge goes through every size.
    if (sprites.size >= maxSprites) sprites.clear();
    sprite = paintSprite(look, size);
    sprites.set(key, sprite);
  }
  return sprite;
}

export function drawTile(context: CanvasRenderingContext2D, look: Look, x: number, y: number, size: number): void {
  if (hasDetail(size)) {
    context.drawImage(spriteOf(look, size), x, y);
  } else {
    context.fillStyle = look.color;
    context.fillRect(x, y, size, size);
  }
}

export function drawGhost(
  context: CanvasRenderingContext2D,
  { color }: Look,
  x: number,
  y: number,
  size: number,
): void {
  const inset = size * 0.08;
  context.beginPath();
  context.roundRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset, size * 0.1);
  context.fillStyle = `${color}26`;
  context.strokeStyle = `${color}a6`;
  context.lineWidth = Math.max(1, size / 16);
  context.fill();
  context.stroke();
}
