import { centreOf, clamp, type Point, type Rect } from "../arena/geometry";

export interface Effect {
  readonly durationMs: number;
  /** `progress` runs from 0 to 1. */
  draw(context: CanvasRenderingContext2D, progress: number): void;
}

const easeOut = (progress: number) => 1 - (1 - progress) ** 3;
const between = (least: number, most: number) => least + Math.random() * (most - least);

function fillCircle(context: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function strokeLine(context: CanvasRenderingContext2D, from: Point, to: Point, width: number): void {
  context.lineWidth = width;
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}

/** A cleared row: a white band that thins to nothing. */
export function flash(row: Rect): Effect {
  return {
    durationMs: 320,
    draw(context, progress) {
      const { x, y } = centreOf(row);
      const width = row.width + row.height * 2 * easeOut(progress);
      const height = row.height * (1 - progress ** 2);
      context.globalAlpha = 0.85 * (1 - progress);
      context.fillStyle = "white";
      context.fillRect(x - width / 2, y - height / 2, width, height);
    },
  };
}

/** Fragments that fly out of an area and fall. */
export function sparks(area: Rect, color: string, cell: number, count: number): Effect {
  const fragments = Array.from({ length: count }, () => ({
    x: area.x + between(0, area.width),
    y: area.y + between(0, area.height),
    travelX: cell * between(-3, 3),
    travelY: cell * between(-3.5, 0.5),
    size: Math.max(2, cell * between(0.12, 0.36)),
  }));
  return {
    durationMs: 750,
    draw(context, progress) {
      const flown = easeOut(progress);
      const fallen = 3 * cell * progress ** 2;
      context.globalAlpha = 1 - progress ** 2;
      context.fillStyle = color;
      for (const { x, y, travelX, travelY, size } of fragments) {
        context.fillRect(x + travelX * flown, y + travelY * flown + fallen, size, size);
      }
    },
  };
}

const flightShare = 0.65;
const tailLength = 0.3;
const tailSegments = 14;

/** An attack: a comet that arcs to the victim and bursts there. */
export function bolt(from: Point, to: Point, color: string, radius: number): Effect {
  const rise = Math.min(0.4 * Math.hypot(to.x - from.x, to.y - from.y), from.y, to.y);
  const pointAt = (along: number): Point => ({
    x: from.x + (to.x - from.x) * along,
    y: from.y + (to.y - from.y) * along - 4 * rise * along * (1 - along),
  });
  return {
    durationMs: 700,
    draw(context, progress) {
      const head = progress / flightShare;
      const tailAt = (segment: number) => pointAt(clamp(head - (tailLength * segment) / tailSegments, 0, 1));
      context.fillStyle = context.strokeStyle = color;
      for (let segment = 0; segment < tailSegments; segment++) {
        const strength = 1 - segment / tailSegments;
        context.globalAlpha = strength;
        strokeLine(context, tailAt(segment), tailAt(segment + 1), 2.2 * radius * strength);
      }
      const burst = Math.max(0, (progress - flightShare) / (1 - flightShare));
      context.globalAlpha = 0.5 * (1 - burst);
      fillCircle(context, tailAt(0), radius * (1.8 + 4 * easeOut(burst)));
      context.globalAlpha = 1 - burst;
      context.fillStyle = "white";
      fillCircle(context, tailAt(0), radius * (1 - burst));
    },
  };
}
