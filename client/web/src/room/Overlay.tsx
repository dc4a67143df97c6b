import type { VNode } from "preact";
import type { RoomView } from "../protocol";
import { Arena } from "./arena/Arena";
import { Headline } from "./panels/ResultPanel";
import type { Model } from "./session/model";

/** The boards alone, for streaming software. It stays blank while there is nothing to show. */
export function Overlay({ room, model }: { room: RoomView; model: Model }): VNode {
  return (
    <main class="stage">
      <Arena room={room} model={model} fixedSides />
      <div class="caption">{room.result && <Headline result={room.result} />}</div>
    </main>
  );
}
