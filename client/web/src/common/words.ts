export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });
const ordinalSuffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number): string => `${place}${ordinalSuffixes[ordinalRules.select(place)] ?? "th"}`;

export const grouped = (number: number): string => number.toLocaleString("en");

export const sprintName = "40-line sprint";
