import type { VNode } from "preact";
import { dateAndTime } from "../common/dates";
import { Logo } from "../common/Logo";
import { historyUrl, replayFileUrl } from "../common/urls";
import { Arena } from "../room/arena/Arena";
import { PlayTime, showsMilliseconds } from "../room/panels/Header";
import { describeRoom } from "../room/panels/progress";
import { ResultPanel } from "../room/panels/ResultPanel";
import { Controls, KeyList, type Remote } from "./Controls";
import type { Showing } from "./viewer";

export function ReplayPage({ id, showing, remote }: { id: string; showing: Showing; remote: Remote }): VNode {
  const { room, model } = showing;
  return (
    <div class="room replay" data-stars={room.rules.stars} data-touch={false}>
      <header class="top">
        <div class="identity">
          <Logo />
          <h1>{room.name}</h1>
          <p>{[dateAndTime(remote.outline.finished_at), ...describeRoom(room)].join(" · ")}</p>
        </div>
        <p class="progress">
          <span>Replay</span>
          <PlayTime clock={model.clock} precise={showsMilliseconds(room)} />
        </p>
        <div class="actions">
          <a class="button" href={historyUrl(room.name)}>
            History
          </a>
          <a class="button" href={replayFileUrl(id)} download={`topout-${id}.json`}>
            Download
          </a>
        </div>
      </header>
      <main class="stage">
        <Arena room={room} model={model} />
        {room.result && <ResultPanel result={room.result} settings={room.settings} rules={room.rules} />}
        <Controls showing={showing} remote={remote} />
        <KeyList />
      </main>
    </div>
  );
}

/** Stands in for a replay that is on its way, or cannot be shown. */
export function NoReplay({ problem }: { problem?: string }): VNode {
  return (
    <main class="gate panel">
      <Logo />
      <h1>Replay</h1>
      {problem ? <p role="alert">{problem}</p> : <p>Loading…</p>}
      {problem && <a href={historyUrl()}>See the rounds that are kept</a>}
    </main>
  );
}
