import type { VNode } from "preact";
import type { RoomView } from "../../protocol";
import { LevelOptions } from "../../common/BotLevel";
import type { Session } from "../session/session";

/** For a host who plays one bot: a harder or an easier one for the next match. */
export function RivalLevel({ session, room }: { session: Session; room: RoomView }): VNode | null {
  const [level, ...others] = room.settings.bots;
  if (level === undefined || others.length > 0 || room.round > 0) return null;
  return (
    <select
      aria-label="The bot's level"
      value={level}
      onChange={({ currentTarget }) => {
        session.send({ type: "configure", settings: { bots: [Number(currentTarget.value)] } });
        currentTarget.blur(); // So that the keys play again.
      }}
    >
      <LevelOptions chosen={level} prefix="Level " />
    </select>
  );
}
