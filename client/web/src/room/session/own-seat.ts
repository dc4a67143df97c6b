import type { PlayerView } from "../../protocol";
import type { Model } from "./model";

/** Where the person at this page stands in the room, if they play. */
export interface OwnSeat {
  readonly player: PlayerView;
  readonly isHost: boolean;
  /** One of the boards on show is theirs, though its match may be over. */
  readonly hasBoard: boolean;
  readonly inMatch: boolean;
}

export function ownSeatOf({ welcome, room }: Model): OwnSeat | null {
  const player = room?.players.find(({ seat }) => seat === welcome?.seat);
  if (!room || !player) return null;
  // After a match, a newcomer can be given the seat of someone whose board is still shown.
  const hasBoard = room.roster.some(({ seat, name }) => seat === player.seat && name === player.name);
  return { player, isHost: room.host === player.seat, hasBoard, inMatch: hasBoard && room.round > 0 };
}
