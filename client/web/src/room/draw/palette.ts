import type { Color, Kind, RulesView } from "../../protocol";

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

/** The colour of a letter in a board's rows or previews. */
export function colorOfLetter(rules: RulesView, letter: string): string {
  return letter in rules.colors ? palette[rules.colors[letter as Kind]] : garbageColor;
}
