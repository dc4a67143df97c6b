import type { BoardView, ServerMessage } from "../../client/web/src/protocol";
import { applyMessage, emptyModel, type Boards, type Model } from "../../client/web/src/room/session/model";

export function board(seat: number, fields: Partial<BoardView> = {}): BoardView {
  const totals = { incoming: 0, pieces: 0, lines: 0, score: 0, level: 1, attack: 0, knockouts: 0 };
  const pieces = { piece: null, rows: [], gap: [], next: "", hold: null, hold_used: false };
  return { seat, ack: 0, ...pieces, ...totals, target: null, clear: null, over: false, ending: null, ...fields };
}

export const boardsOf = (...boards: BoardView[]): Boards => new Map(boards.map((each) => [each.seat, each]));

export function toppedOutAt(tick: number): Partial<BoardView> {
  return { over: true, ending: { tick, reason: "block_out", text: "blocked out", by: null } };
}

export function clearedAt(tick: number): Partial<BoardView> {
  return { clear: { tick, rows: [0, 1], name: "Double", attack: 1, sent: 1, to: 1 } };
}

/** The model after these messages. A number sets the page's time, in milliseconds, for those that follow. */
export function after(...steps: (ServerMessage | number)[]): Model {
  let model = emptyModel;
  let nowMs = 0;
  for (const step of steps) {
    if (typeof step === "number") nowMs = step;
    else model = applyMessage(model, step, nowMs);
  }
  return model;
}
