// protocol.gen.ts is made from proto/wire/schema.json by `npm --prefix tests run types`. Only the type checker reads it.
import type { BoardViewPatch, RoomViewPatch } from "./protocol.gen";

export type * from "./protocol.gen";

// The wire carries patches, which add up to these.
export type RoomView = Required<Omit<RoomViewPatch, "type">>;
export type BoardView = Required<BoardViewPatch>;
