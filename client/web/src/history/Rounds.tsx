import type { VNode } from "preact";
import type { RoundSummary } from "../protocol";
import { dayOf, timeOfDay } from "../common/dates";
import { historyUrl, replayUrl } from "../common/urls";
import { listOfPlayers } from "../common/words";
import { formatTime } from "../room/session/clock";

function byDay(rounds: readonly RoundSummary[]): Map<string, RoundSummary[]> {
  const days = new Map<string, RoundSummary[]>();
  for (const round of rounds) {
    const day = dayOf(round.finished_at);
    if (!days.has(day)) days.set(day, []);
    days.get(day)?.push(round);
  }
  return days;
}

function Round({ round, namesRoom }: { round: RoundSummary; namesRoom: boolean }): VNode {
  return (
    <li class="round panel">
      <time dateTime={new Date(round.finished_at * 1000).toISOString()}>{timeOfDay(round.finished_at)}</time>
      <a class="watch" href={replayUrl(round.id)}>
        <strong>{round.headline}</strong>
        <span>{listOfPlayers(round)}</span>
      </a>
      <p>
        {namesRoom && (
          <a href={historyUrl(round.room)} title={`Only the rounds of room ${round.room}`}>
            {round.room}
          </a>
        )}
        <span class="tag">{round.rules}</span>
        <span class="length">{formatTime(round.ticks, false)}</span>
      </p>
    </li>
  );
}

export function Rounds({ rounds, namesRooms }: { rounds: readonly RoundSummary[]; namesRooms: boolean }): VNode {
  return (
    <>
      {[...byDay(rounds)].map(([day, ofDay]) => (
        <section key={day} aria-label={day}>
          <h2>{day}</h2>
          <ul class="rounds">
            {ofDay.map((round) => (
              <Round key={round.id} round={round} namesRoom={namesRooms} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
