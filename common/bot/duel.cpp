#include "bot/duel.hpp"

#include <algorithm>

#include "bot/driver.hpp"
#include "bot/search.hpp"
#include "game/round.hpp"

namespace topout::bot {
namespace {

// Gives the tick of the side's next turn.
game::Tick take_turn(game::Round& round, game::Slot slot, Driver& driver, const Chooser& choose) {
  const game::Engine& engine = round.contenders()[slot].engine;
  Orders orders = driver.step(engine, round.clock());
  while (orders.ask) {
    driver.answer(*orders.ask, choose(engine));
    orders = driver.step(engine, round.clock());
  }
  round.apply(slot, orders.actions);
  return orders.wake;
}

}  // namespace

Duelist built_in(int level, std::uint64_t seed) {
  return {pace_of(level), [=](const game::Engine& engine) { return choose(engine, level, seed); }};
}

DuelResult duel(const DuelSetup& setup, const std::array<Duelist, 2>& duelists) {
  game::Round round({.rules = setup.rules, .entrants = {{}, {}}, .seed = setup.seed, .max_pps = setup.max_pps});
  std::array drivers = {Driver(duelists[0].pace), Driver(duelists[1].pace)};
  std::array<game::Tick, 2> wakes{};
  while (!round.outcome() && round.clock() < setup.max_ticks) {
    for (game::Slot slot = 0; slot < 2 && !round.outcome(); ++slot) {
      if (wakes[slot] <= round.clock()) wakes[slot] = take_turn(round, slot, drivers[slot], duelists[slot].choose);
    }
    round.advance_to(std::min({wakes[0], wakes[1], setup.max_ticks}));
  }

  DuelResult result{.timed_out = !round.outcome(), .ticks = round.clock()};
  if (round.outcome() && !round.outcome()->winners.empty()) result.winner = round.outcome()->winners.front();
  for (game::Slot slot = 0; slot < 2; ++slot) result.totals[slot] = round.contenders()[slot].engine.state().totals;
  return result;
}

}  // namespace topout::bot
