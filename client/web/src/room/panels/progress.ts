import type { RoomView } from "../../protocol";
import { sprintName } from "../../common/words";
import type { Boards } from "../session/model";

/** What is played here, in a few phrases. */
export function describeRoom({ rules, settings, locked }: RoomView): string[] {
  const phrases = [rules.house ? `${rules.name}, house rules` : rules.name];
  if (settings.seats === 1) {
    phrases.push(settings.mode === "sprint" ? sprintName : "marathon");
  } else {
    if (settings.first_to > 1) phrases.push(`first to ${settings.first_to}`);
    if (settings.teams > 0) phrases.push(`${settings.teams} teams`);
    if (settings.seats > 2) phrases.push(`targeting: ${settings.targeting}`);
  }
  if (!settings.listed) phrases.push("unlisted");
  if (locked) phrases.push("locked");
  return phrases;
}

/** What the room is doing or waiting for. */
export function describeProgress(room: RoomView, boards: Boards, secondsToGo: number | null): string {
  const { phase, players, settings, roster } = room;
  if (phase === "countdown") return "Get ready";
  if (room.paused) return "Paused";
  if (phase === "playing") {
    const standing = [...boards.values()].filter((board) => !board.over).length;
    const phrases = [
      settings.first_to > 1 && `Round ${room.round}`,
      roster.length > 2 && `${standing} of ${roster.length} left`,
    ];
    return phrases.filter(Boolean).join(" · ") || "Live";
  }
  if (secondsToGo !== null) return `${room.round > 0 ? "Next round" : "Starting"} in ${secondsToGo} s`;
  if (players.length < Math.min(2, settings.seats)) return "Waiting for players";
  return `${players.filter((player) => player.ready).length} of ${players.length} ready`;
}
