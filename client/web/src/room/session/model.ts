import type { BoardView, RoomView, RoomViewPatch, ServerMessage, State, Welcome } from "../../protocol";
import { tickAt, type Clock } from "./clock";

export type Boards = ReadonlyMap<number, BoardView>;

export interface FeedLine {
  readonly id: number;
  /** Null for what the server itself says. */
  readonly name: string | null;
  readonly text: string;
}

/** All that the server has told us. Never changed in place, so a part that is the same object needs no drawing. */
export interface Model {
  readonly welcome: Welcome | null;
  readonly room: RoomView | null;
  readonly boards: Boards;
  readonly clock: Clock;
  /** The page's time at which the next phase begins, if one is due. */
  readonly nextPhaseAtMs: number | null;
  readonly feed: readonly FeedLine[];
  /** The latest line of the feed that should not be missed. */
  readonly alert: FeedLine | null;
}

export const maxFeedLines = 200;

const noRound = { boards: new Map<number, BoardView>(), clock: { tick: 0, runningSinceMs: null } };

export const emptyModel: Model = { welcome: null, room: null, ...noRound, nextPhaseAtMs: null, feed: [], alert: null };

export function applyMessage(model: Model, message: ServerMessage, nowMs: number): Model {
  switch (message.type) {
    case "welcome":
      return { ...model, ...noRound, welcome: message };
    case "room":
      return applyRoom(message.phase === "countdown" ? { ...model, ...noRound } : model, message, nowMs);
    case "state":
      return applyState(model, message, nowMs);
    case "chat":
      return addToFeed(model, message.name, message.text);
    case "result":
      return addToFeed(model, null, message.headline);
    case "notice":
    case "error":
      return withAlert(model, message.message);
    default:
      return model; // A newer server may send types that we do not know.
  }
}

export function withAlert(model: Model, text: string): Model {
  const { feed } = addToFeed(model, null, text);
  return { ...model, feed, alert: feed.at(-1) ?? null };
}

/** Puts a predicted board in place of the server's. */
export function withBoard(model: Model, board: BoardView | null): Model {
  if (!board || !model.boards.has(board.seat)) return model;
  return { ...model, boards: new Map(model.boards).set(board.seat, board) };
}

// The protocol promises that the first patch is complete, which is what makes the casts below true.

function applyRoom(model: Model, patch: RoomViewPatch, nowMs: number): Model {
  const room = { ...model.room, ...patch } as RoomView;
  // The round's last state has the exact tick at which it ended.
  const tick = room.phase === "playing" ? tickAt(model.clock, nowMs) : model.clock.tick;
  const dueAtMs = room.starts_in_ms === null ? null : nowMs + room.starts_in_ms;
  return {
    ...model,
    room,
    clock: clockOf(room, tick, nowMs),
    nextPhaseAtMs: "starts_in_ms" in patch || "phase" in patch ? dueAtMs : model.nextPhaseAtMs,
  };
}

function applyState(model: Model, state: State, nowMs: number): Model {
  return { ...withPatches(model, state), clock: clockOf(model.room, state.tick, nowMs) };
}

/** Leaves the clock alone. */
export function withPatches(model: Model, state: State): Model {
  const boards = new Map(model.boards);
  for (const patch of state.boards) boards.set(patch.seat, { ...boards.get(patch.seat), ...patch } as BoardView);
  return { ...model, boards };
}

function clockOf(room: RoomView | null, tick: number, nowMs: number): Clock {
  return { tick, runningSinceMs: room?.phase === "playing" && !room.paused ? nowMs : null };
}

function addToFeed(model: Model, name: string | null, text: string): Model {
  const id = (model.feed.at(-1)?.id ?? 0) + 1;
  return { ...model, feed: [...model.feed, { id, name, text }].slice(-maxFeedLines) };
}
