import { PreferenceStore } from "../room/preferences/store";
import { saveTicket } from "../common/ticket";
import { roomUrl } from "../common/urls";
import type { SettingsPatch } from "../protocol";

export const preferences = new PreferenceStore(() => undefined);

/** Nothing but its name hides an unlisted room, so this is hard to guess. */
export function freshRoomName(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  const random = crypto.getRandomValues(new Uint8Array(6));
  return `room-${Array.from(random, (byte) => letters.charAt(byte % letters.length)).join("")}`;
}

/** Goes to a room that does not exist yet; as its host, unless `player` is missing. Gives the problem, if any. */
export function enterNewRoom(room: string, settings: SettingsPatch, player?: string): string | undefined {
  const seat = player === undefined ? {} : ({ role: "player", name: player } as const);
  if (!saveTicket(room, { ...seat, settings, password: settings.password })) {
    return "This browser blocks site data, which is needed to take the settings to the room.";
  }
  if (player !== undefined) preferences.change({ name: player });
  location.assign(roomUrl(room));
  return undefined;
}
