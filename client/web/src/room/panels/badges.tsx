import type { VNode } from "preact";
import type { PlayerView, Settings } from "../../protocol";
import { counted } from "../../common/words";

const mostPips = 5;

/** Rounds won towards the match. */
export function Wins({ wins, settings }: { wins: number; settings: Settings }): VNode | null {
  const needed = settings.first_to;
  if (needed === 1 || settings.seats === 1) return null;
  return (
    <span class="wins" role="img" aria-label={`${counted(wins, "win")} of ${needed}`}>
      {needed > mostPips ? wins : Array.from({ length: needed }, (_, pip) => <i key={pip} data-won={pip < wins} />)}
    </span>
  );
}

/** A player's team, handicap and absence. Without `player`, they have left the room. */
export function Tags({ team, player }: { team: number; player: PlayerView | undefined }): VNode {
  return (
    <span class="tags">
      {team > 0 && <span class="tag team">team {team}</span>}
      {player?.bot && <span class="tag">bot</span>}
      {!player && <span class="tag">left</span>}
      {player?.connected === false && <span class="tag warning">away</span>}
      {player && player.send_percent !== 100 && <span class="tag">sends {player.send_percent}%</span>}
      {player && player.receive_percent !== 100 && <span class="tag">takes {player.receive_percent}%</span>}
    </span>
  );
}
