import type { VNode } from "preact";
import { textOf } from "./forms";

const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const usualLevel = 3;
const remarks: Partial<Record<number, string>> = {
  1: "beginner",
  3: "casual",
  5: "regular",
  7: "strong",
  10: "expert",
};

export const botLevelIn = (form: HTMLFormElement): number => Number(textOf(form, "level"));

export function LevelOptions({ chosen, prefix = "" }: { chosen: number; prefix?: string }): VNode {
  return (
    <>
      {levels.map((level) => (
        <option key={level} value={level} selected={level === chosen}>
          {prefix + [level, remarks[level]].filter(Boolean).join(" · ")}
        </option>
      ))}
    </>
  );
}

export function BotLevel(): VNode {
  return (
    <label>
      Bot's level
      <select name="level">
        <LevelOptions chosen={usualLevel} />
      </select>
    </label>
  );
}
