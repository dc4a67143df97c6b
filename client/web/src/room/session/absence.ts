import type { RoomView, SettingsPatch } from "../../protocol";

/** The room as a tab knew it before it joined again. */
export interface Memory {
  readonly settings: SettingsPatch | null | undefined;
  readonly hadMatch: boolean;
}

type RoomNow = Pick<RoomView, "settings" | "locked" | "round" | "result">;

function differ(known: SettingsPatch, present: RoomNow["settings"]): boolean {
  const presentValues = new Map<string, unknown>(Object.entries(present));
  return Object.entries(known).some(
    ([name, value]) => name !== "password" && JSON.stringify(value) !== JSON.stringify(presentValues.get(name)),
  );
}

/** What someone who is back in a room should be told of it; empty if nothing. */
export function describeAbsence({ settings, hadMatch }: Memory, room: RoomNow): string {
  const sentences = [
    hadMatch && room.round === 0 && !room.result && "The match is gone: the server restarted, or the room closed.",
    settings?.password && !room.locked && "This room is no longer locked.",
    settings && differ(settings, room.settings) && "The room's settings changed while you were away.",
  ];
  return sentences.filter(Boolean).join(" ");
}
