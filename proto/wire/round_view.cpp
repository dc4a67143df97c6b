#include "wire/round_view.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "game/recording.hpp"
#include "wire/drawing.hpp"

namespace topout::wire {
namespace {

std::optional<Seat> seat_of(std::optional<game::Slot> slot, Roster roster) {
  return slot ? std::optional(roster[*slot].seat) : std::nullopt;
}

std::optional<EndingView> ending_of(const game::Contender& contender, Roster roster) {
  const std::optional<game::End>& end = contender.engine.state().end;
  if (!end) return std::nullopt;
  return view_of(*end, seat_of(contender.knocked_out_by, roster));
}

Standing standing_of(const game::Round& round, Roster roster, game::Slot slot) {
  const game::Finish finish = game::finish_of(round, slot);
  return {.seat = roster[slot].seat,
          .name = roster[slot].name,
          .team = roster[slot].team,
          .place = finish.place,
          .ticks = finish.ticks,
          .pieces = finish.pieces,
          .lines = finish.lines,
          .attack = finish.attack,
          .score = finish.score,
          .best_combo = finish.best_combo,
          .knockouts = finish.knockouts,
          .ending = ending_of(round.contenders()[slot], roster)};
}

std::string solo_headline(const Standing& standing, int goal_lines) {
  if (standing.ending->reason != game::Ending::goal) return fmt::format("Game over: {} points", standing.score);
  const std::int64_t milliseconds = std::int64_t{standing.ticks} * 1000 / game::ticks_per_second;
  return fmt::format("{} lines in {}:{:02}.{:03}", goal_lines, milliseconds / 60'000, milliseconds / 1000 % 60,
                     milliseconds % 1000);
}

std::string versus_headline(const game::Round& round, Roster roster, bool final) {
  const std::vector<game::Slot>& winners = round.outcome()->winners;
  if (winners.empty()) return final ? "The match ends in a draw" : "A draw: the round is played again";
  const std::size_t side = round.contenders()[winners.front()].side;
  const bool as_team = std::ranges::count(round.contenders(), side, &game::Contender::side) > 1;
  const RosterEntry& winner = roster[winners.front()];
  return fmt::format("{} wins the {}", as_team ? fmt::format("Team {}", winner.team) : winner.name,
                     final ? "match" : "round");
}

}  // namespace

void draw_contender(const game::Contender& contender, Roster roster, Editor<BoardView>& view) {
  const int pieces_before = view->pieces;
  draw_engine(contender.engine, view);
  if (contender.feat && view->pieces != pieces_before) {
    view.set<&BoardView::clear>(view_of(contender.feat->lock, seat_of(contender.feat->to, roster)));
  }
  view.set<&BoardView::knockouts>(contender.knockouts);
  view.set<&BoardView::target>(seat_of(contender.target, roster));
  view.set<&BoardView::ending>(ending_of(contender, roster));
}

Result result_of(const game::Round& round, Roster roster, bool final) {
  Result result{.final = final};
  for (const game::Slot slot : round.outcome()->winners) result.winners.push_back(roster[slot].seat);
  for (game::Slot slot = 0; slot < roster.size(); ++slot) result.standings.push_back(standing_of(round, roster, slot));
  std::ranges::sort(result.standings, {},
                    [](const Standing& each) { return std::tuple(each.place, -each.ticks, each.seat); });
  result.headline = roster.size() == 1 ? solo_headline(result.standings[0], round.setup().goal_lines)
                                       : versus_headline(round, roster, final);
  return result;
}

}  // namespace topout::wire
