import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Animator } from "../draw/animator";
import { bolt, flash, sparks, type Effect } from "../draw/effects";
import type { Model } from "../session/model";
import type { Contender } from "./contenders";
import { centreOf, type Rect, type Size } from "./geometry";
import { happeningsBetween, type Happening } from "./happenings";
import { fieldOf, type Slot } from "./layout";

interface Seating {
  readonly slot: Slot;
  readonly contender: Contender;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const isLarge = ({ slot }: Seating) => slot.form !== "small";

function rowOf(slot: Slot, y: number): Rect {
  const field = fieldOf(slot);
  return { ...field, y: field.y + field.height - (y + 1) * slot.cell, height: slot.cell };
}

function effectsOf(happening: Happening, seatings: ReadonlyMap<number | null, Seating>): Effect[] {
  const source = seatings.get(happening.seat);
  if (!source) return [];
  const { slot } = source;
  const { color } = source.contender;
  if (happening.is === "knockout") return [sparks(fieldOf(slot), color, slot.cell, isLarge(source) ? 70 : 14)];

  const { rows, sent, to } = happening.clear;
  const bands = rows.map((y) => rowOf(slot, y));
  const effects = isLarge(source) ? bands.flatMap((band) => [flash(band), sparks(band, color, slot.cell, 14)]) : [];
  const target = seatings.get(to);
  // In a crowd, drawing every attack would bury the boards.
  if (target && sent > 0 && (isLarge(source) || isLarge(target))) {
    const meter = rowOf(target.slot, Math.min(sent, 8) / 2);
    const radius = Math.max(slot.cell, target.slot.cell) * (0.16 + 0.035 * Math.min(sent, 10));
    effects.push(bolt(centreOf(bands[0] ?? fieldOf(slot)), meter, color, radius));
  }
  return effects;
}

/** A canvas over all the boards, for clears, attacks and knock-outs. A seat's last seating is the one used. */
export function EffectsLayer({ size, model, seatings }: { size: Size; model: Model; seatings: Seating[] }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const animator = useRef<Animator>(null);
  const shown = useRef(model.boards);

  useLayoutEffect(() => {
    const happenings = happeningsBetween(shown.current, model.boards, model.clock.tick);
    shown.current = model.boards;
    if (happenings.length === 0 || reducedMotion.matches || !canvas.current) return;
    const bySeat = new Map(seatings.map((seating) => [seating.contender.seat, seating]));
    animator.current ??= new Animator(canvas.current);
    animator.current.play(happenings.flatMap((happening) => effectsOf(happening, bySeat)));
  });
  // Effects are soft and fast, so one canvas pixel to a CSS pixel is enough on any screen.
  return <canvas class="effects" ref={canvas} width={size.width} height={size.height} aria-hidden="true" />;
}
