import type { VNode } from "preact";
import type { RoomView } from "../../protocol";
import { BotLevel, botLevelIn } from "../../common/BotLevel";
import { submitted } from "../../common/forms";
import type { Session } from "../session/session";

const mostBots = 7;

export function AddBot({ session, room }: { session: Session; room: RoomView }): VNode | null {
  const { bots, seats } = room.settings;
  if (room.round > 0 || room.players.length >= seats || bots.length >= mostBots) return null;
  const add = (form: HTMLFormElement) =>
    session.send({ type: "configure", settings: { bots: [...bots, botLevelIn(form)] } });
  return (
    <form class="add-bot" onSubmit={submitted(add)}>
      <BotLevel />
      <button>Add a bot</button>
    </form>
  );
}
