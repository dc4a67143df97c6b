#include "room/results.hpp"

#include <ranges>

namespace topout::room {

FinishedRound finished_round(const Match& match, const std::string& room, bool listed) {
  const game::Round& round = match.round();
  FinishedRound finished{.id = match.round_id(),
                         .summary = {.room = room,
                                     .rules = round.contenders().front().engine.rules().preset,
                                     .ticks = round.clock(),
                                     .players = static_cast<int>(match.roster().size()),
                                     .headline = match.result()->headline},
                         .listed = listed,
                         .addresses = match.addresses()};
  for (const wire::Standing& standing : match.result()->standings | std::views::take(wire::RoomSummary::max_names)) {
    finished.summary.names.push_back(standing.name);
  }
  files::ReplayFacts facts{.room = room};
  for (const wire::RosterEntry& entry : match.roster()) facts.players.push_back({entry.name, entry.team, entry.bot});
  if (game::is_recordable(round)) finished.replay = files::record_replay(round, facts);
  return finished;
}

}  // namespace topout::room
