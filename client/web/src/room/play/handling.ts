import { clamp } from "../arena/geometry";
import type { Handling, HandlingRanges } from "./core";

export const handlingParts = ["das_ms", "arr_ms", "soft_drop_factor"] as const satisfies (keyof Handling)[];

/** What the player chose, brought into the core's ranges, with its defaults for the rest. */
export function handlingWithin({ usual, min, max }: HandlingRanges, chosen: Partial<Handling>): Handling {
  const handling = { ...usual };
  for (const part of handlingParts) handling[part] = clamp(chosen[part] ?? usual[part], min[part], max[part]);
  return handling;
}
