import type { Color, Kind, RulesView } from "../../protocol";
import { patternPaths } from "./patterns";

export interface Look {
  readonly color: string;
  readonly pattern?: string;
}

export const palette: Record<Color, string> = {
  cyan: "#22cfee",
  yellow: "#fbcb2d",
  purple: "#ad5ff7",
  blue: "#4372f7",
  orange: "#fb8c2a",
  green: "#48d162",
  red: "#f5435f",
  magenta: "#ee52cf",
  white: "#dfe6f3",
};

export const garbageColor = "#636c85";
export const gridColor = "#ffffff0d";

/** How to draw a letter of a board's rows or previews. */
export function lookOf(rules: RulesView, letter: string, patterned: boolean): Look {
  const color = letter in rules.colors ? palette[rules.colors[letter as Kind]] : garbageColor;
  return { color, pattern: patterned ? patternPaths[letter] : undefined };
}
