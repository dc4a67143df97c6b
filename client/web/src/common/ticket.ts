import type { Join } from "../protocol";
import { readStored, writeStored } from "./storage";

/**
 * What a tab presents when it joins a room. A room exists only while it has members, so the lobby cannot make one: it
 * leaves the settings here, and the room's page joins with them. Session storage keeps the password out of the URL,
 * and gives a reloaded tab, but no other, the token for its seat.
 */
export type Ticket = Partial<Pick<Join, "role" | "name" | "settings" | "password" | "resume">> & {
  /** The tab has been in the room, so `settings` are what it saw there and no longer a wish. */
  readonly hasEntered?: boolean;
};

const keyOf = (room: string) => `topout/ticket/${room}`;

export const loadTicket = (room: string): Ticket => readStored("sessionStorage", keyOf(room)) ?? {};

/** False if the browser is set to block storage. */
export const saveTicket = (room: string, ticket: Ticket): boolean => writeStored("sessionStorage", keyOf(room), ticket);
