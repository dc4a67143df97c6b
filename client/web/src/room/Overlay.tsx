import type { VNode } from "preact";
import { Arena } from "./arena/Arena";
import { Gate } from "./panels/Gate";
import { Headline } from "./panels/ResultPanel";
import type { PageProps } from "./RoomPage";

/** The boards alone, for streaming software. It stays blank while there is nothing to show. */
export function Overlay({ session, model, status }: PageProps): VNode | null {
  const { room } = model;
  if (status.is === "locked" || status.is === "ended") return <Gate session={session} status={status} />;
  if (!room) return null;
  return (
    <main class="stage">
      <Arena room={room} model={model} fixedSides />
      <div class="caption">{room.result && <Headline result={room.result} />}</div>
    </main>
  );
}
