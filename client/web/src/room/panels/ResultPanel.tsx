import type { VNode } from "preact";
import { memo } from "preact/compat";
import type { Result, RoomView, Standing } from "../../protocol";
import { replayUrl } from "../../common/urls";
import { grouped } from "../../common/words";
import { colorOf } from "../arena/contenders";
import { attackPerMinute, formatTime, piecesPerSecond } from "../session/clock";
import { showsMilliseconds } from "./Header";

interface Props extends Pick<RoomView, "rules" | "settings"> {
  result: Result;
}

type Column = readonly [heading: string, valueOf: (standing: Standing) => string | number, rank?: "minor"];

function columnsOf({ result, ...room }: Props): Column[] {
  const players = result.standings.length;
  const columns: (Column | false)[] = [
    ["Pieces/s", ({ pieces, ticks }) => piecesPerSecond(pieces, ticks)],
    players > 1 && ["Attack/min", ({ attack, ticks }) => attackPerMinute(attack, ticks)],
    ["Lines", ({ lines }) => lines],
    ["Best combo", ({ best_combo }) => best_combo, "minor"],
    players > 2 && ["KOs", ({ knockouts }) => knockouts],
    ["Score", ({ score }) => grouped(score), players > 1 ? "minor" : undefined],
    ["Time", ({ ticks }) => formatTime(ticks, showsMilliseconds(room))],
  ];
  return columns.filter((column) => column !== false);
}

function describeEnding({ ending }: Standing, { standings }: Result): string {
  if (!ending) return "Survived";
  const credited = standings.find(({ seat }) => seat === ending.by);
  return credited ? `${ending.text} (KO by ${credited.name})` : ending.text;
}

export function Headline({ result }: { result: Result }): VNode {
  return (
    <div role="status" aria-label="Result">
      <h2 class="headline">{result.headline}</h2>
    </div>
  );
}

export const ResultPanel = memo((props: Props) => {
  const { result } = props;
  const columns = columnsOf(props);
  return (
    <section class="result panel">
      <header>
        <Headline result={result} />
        {result.replay && (
          <a href={replayUrl(result.replay)} target="_blank">
            Watch the replay
          </a>
        )}
      </header>
      <div class="standings" tabIndex={0}>
        <table aria-label="Standings">
          <thead>
            <tr>
              <th aria-label="Place">#</th>
              <th class="words">Player</th>
              {columns.map(([heading, , rank]) => (
                <th key={heading} class={rank}>
                  {heading}
                </th>
              ))}
              <th class="words">Ending</th>
            </tr>
          </thead>
          <tbody>
            {result.standings.map((standing) => (
              <tr key={standing.seat} style={{ "--side": colorOf(standing) }}>
                <td>{standing.place}</td>
                <th class="words" scope="row">
                  <bdi>{standing.name}</bdi> {standing.team > 0 && <span class="tag team">team {standing.team}</span>}
                </th>
                {columns.map(([heading, valueOf, rank]) => (
                  <td key={heading} class={rank}>
                    {valueOf(standing)}
                  </td>
                ))}
                <td class="words">{describeEnding(standing, result)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
});
