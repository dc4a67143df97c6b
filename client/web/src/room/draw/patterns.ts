import { createContext } from "preact";

/** Whether each kind of piece carries a mark of its own, so that telling them apart needs no colour. */
export const Patterns = createContext(false);

export const patternBox = 10;

/** By a cell's letter: strokes in a square of `patternBox`. Garbage is the kind without one. */
export const patternPaths: Partial<Record<string, string>> = {
  I: "M2.5 5h5",
  O: "M2.8 5a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0-4.4 0",
  T: "M5 2.7L7.4 7H2.6z",
  J: "M5 2.5v5M2.5 5h5",
  L: "M3.5 2.7v4.6M6.5 2.7v4.6",
  S: "M2.8 7.2l4.4-4.4",
  Z: "M3 3l4 4M7 3L3 7",
};
