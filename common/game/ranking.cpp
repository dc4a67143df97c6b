#include "game/ranking.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace topout::game {
namespace {

bool ended_by(const Contender& contender, Ending reason) {
  const std::optional<End>& end = contender.engine.state().end;
  return end && end->reason == reason;
}

Tick lasted(const Contender& contender) { return contender.alive() ? never : contender.engine.state().end->tick; }

// Someone who gave up may have a later tick than a rival whose engine was trailing, and must not win by that.
std::optional<std::size_t> winning_side(std::span<const Contender> all) {
  std::optional<std::size_t> side;
  Tick longest = -1;
  for (const Contender& contender : all) {
    if (ended_by(contender, Ending::forfeit) || lasted(contender) < longest) continue;
    const bool tied = lasted(contender) == longest && side != contender.side;
    side = tied ? std::nullopt : std::optional(contender.side);
    longest = lasted(contender);
  }
  // Sides that give up together leave a draw, and not a win for one that was out before them.
  std::set<std::size_t> outlasting;
  for (const Contender& contender : all) {
    if (lasted(contender) > longest && contender.side != side) outlasting.insert(contender.side);
  }
  return outlasting.size() > 1 ? std::nullopt : side;
}

Outcome rank(std::span<const Contender> all) {
  const std::optional<std::size_t> winner = winning_side(all);
  std::map<std::size_t, Tick> side_lasted;
  for (const Contender& contender : all) {
    Tick& ticks = side_lasted[contender.side];
    ticks = contender.side == winner ? never : std::max(ticks, lasted(contender));
  }
  Outcome outcome;
  for (Slot slot = 0; slot < all.size(); ++slot) {
    const Tick own = side_lasted[all[slot].side];
    const auto better = std::ranges::count_if(side_lasted, [&](const auto& side) { return side.second > own; });
    outcome.places.push_back(static_cast<int>(better) + 1);
    if (all[slot].side == winner && !ended_by(all[slot], Ending::forfeit)) outcome.winners.push_back(slot);
  }
  return outcome;
}

}  // namespace

std::optional<Tick> tick_to_win(std::span<const Contender> all) {
  if (all.size() == 1) return std::nullopt;
  std::optional<std::size_t> surviving_side;
  for (const Contender& contender : all) {
    if (!contender.alive()) continue;
    if (surviving_side && surviving_side != contender.side) return std::nullopt;
    surviving_side = contender.side;
  }
  Tick tick = 0;
  for (const Contender& contender : all) {
    if (contender.side == surviving_side || ended_by(contender, Ending::forfeit)) continue;
    tick = std::max(tick, lasted(contender) + 1);
  }
  return tick;
}

std::optional<Outcome> decide(std::span<const Contender> all) {
  if (all.size() == 1) {
    if (all.front().alive()) return std::nullopt;
    return Outcome{ended_by(all.front(), Ending::goal) ? std::vector<Slot>{0} : std::vector<Slot>{}, {1}};
  }
  const std::optional<Tick> needed = tick_to_win(all);
  if (!needed) return std::nullopt;
  const auto has_outlasted = [&](const Contender& each) { return each.alive() && each.engine.tick() >= *needed; };
  if (std::ranges::any_of(all, &Contender::alive) && std::ranges::none_of(all, has_outlasted)) return std::nullopt;
  return rank(all);
}

}  // namespace topout::game
