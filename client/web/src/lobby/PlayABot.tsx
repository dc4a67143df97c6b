import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BotLevel, botLevelIn } from "../common/BotLevel";
import { submitted } from "../common/forms";
import { enterNewRoom, freshRoomName, preferences } from "./entering";

export function PlayABot(): VNode {
  const [problem, setProblem] = useState<string>();
  const play = (form: HTMLFormElement) =>
    setProblem(enterNewRoom(freshRoomName(), { bots: [botLevelIn(form)] }, preferences.current.name || "player"));
  return (
    <form class="play-a-bot panel" onSubmit={submitted(play)}>
      <BotLevel />
      <button class="primary">Play a bot</button>
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
