#include "room/results.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "wire/drawing.hpp"

namespace topout::room {
namespace {

wire::Standing standing_of(const game::Round& round, Roster roster, game::Slot slot) {
  const game::Contender& contender = round.contenders()[slot];
  const game::EngineState& state = contender.engine.state();
  return {.seat = roster[slot].seat,
          .name = roster[slot].name,
          .team = roster[slot].team,
          .place = round.outcome()->places[slot],
          .ticks = state.end ? state.end->tick : round.clock(),
          .pieces = state.totals.pieces,
          .lines = state.totals.lines,
          .attack = state.totals.attack,
          .score = state.totals.score,
          .best_combo = state.totals.best_combo,
          .knockouts = contender.knockouts,
          .ending = ending_of(contender, roster)};
}

std::string solo_headline(const wire::Standing& standing) {
  if (standing.ending->reason != game::Ending::goal) return fmt::format("Game over: {} points", standing.score);
  const std::int64_t milliseconds = std::int64_t{standing.ticks} * 1000 / game::ticks_per_second;
  return fmt::format("{} lines in {}:{:02}.{:03}", wire::sprint_lines, milliseconds / 60'000, milliseconds / 1000 % 60,
                     milliseconds % 1000);
}

std::string versus_headline(const game::Round& round, Roster roster, bool final) {
  const std::vector<game::Slot>& winners = round.outcome()->winners;
  if (winners.empty()) return final ? "The match ends in a draw" : "A draw: the round is played again";
  const std::size_t side = round.contenders()[winners.front()].side;
  const bool as_team = std::ranges::count(round.contenders(), side, &game::Contender::side) > 1;
  const wire::RosterEntry& winner = roster[winners.front()];
  return fmt::format("{} wins the {}", as_team ? fmt::format("Team {}", winner.team) : winner.name,
                     final ? "match" : "round");
}

}  // namespace

std::optional<wire::Seat> seat_of(std::optional<game::Slot> slot, Roster roster) {
  return slot ? std::optional(roster[*slot].seat) : std::nullopt;
}

std::optional<wire::EndingView> ending_of(const game::Contender& contender, Roster roster) {
  const std::optional<game::End>& end = contender.engine.state().end;
  if (!end) return std::nullopt;
  return wire::view_of(*end, seat_of(contender.knocked_out_by, roster));
}

wire::Result result_of(const game::Round& round, Roster roster, bool final) {
  wire::Result result{.final = final};
  for (const game::Slot slot : round.outcome()->winners) result.winners.push_back(roster[slot].seat);
  for (game::Slot slot = 0; slot < roster.size(); ++slot) result.standings.push_back(standing_of(round, roster, slot));
  std::ranges::sort(result.standings, {},
                    [](const wire::Standing& each) { return std::tuple(each.place, -each.ticks, each.seat); });
  result.headline = roster.size() == 1 ? solo_headline(result.standings[0]) : versus_headline(round, roster, final);
  return result;
}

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
