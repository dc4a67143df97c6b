import type { Join } from "../protocol";

/**
 * What a tab presents when it joins a room. A room exists only while it has members, so the lobby cannot make one: it
 * leaves the settings here, and the room's page joins with them. Session storage keeps the password out of the URL.
 */
export type Ticket = Pick<Join, "name" | "settings" | "password">;

const keyOf = (room: string) => `topout/ticket/${room}`;

export function loadTicket(room: string): Ticket {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(room)) ?? "{}") as Ticket;
  } catch {
    return {};
  }
}

/** False if the browser is set to block storage. */
export function saveTicket(room: string, ticket: Ticket): boolean {
  try {
    sessionStorage.setItem(keyOf(room), JSON.stringify(ticket));
    return true;
  } catch {
    return false;
  }
}
