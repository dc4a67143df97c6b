export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });
const ordinalSuffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number): string => `${place}${ordinalSuffixes[ordinalRules.select(place)] ?? "th"}`;

export const grouped = (number: number): string => number.toLocaleString("en");

/** `names` are those of the first few. */
export function listOfPlayers({ names, players }: { names: readonly string[]; players: number }): string {
  if (players === 2) return names.join(" vs ");
  return names.join(", ") + (players > names.length ? ` and ${players - names.length} more` : "");
}

export const sprintName = "40-line sprint";
