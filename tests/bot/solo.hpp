#pragma once

#include <cstdint>

#include "bot/duel.hpp"
#include "bot/path.hpp"
#include "game/round.hpp"

namespace topout::testing {

// Plays alone, with no garbage and no time passing, until so many pieces have locked or the game is over.
inline game::Totals play_alone(const game::Rules& rules, std::uint32_t seed, int pieces, const bot::Chooser& choose) {
  game::Round round({.rules = rules, .entrants = {{}}, .seed = {seed}});
  const game::Engine& engine = round.contenders().front().engine;
  while (!engine.over() && engine.state().totals.pieces < pieces) {
    round.apply(0, bot::actions_for(engine, choose(engine).value()).value());
    round.advance_to(round.clock() + engine.state().pause_ticks);
  }
  return engine.state().totals;
}

}  // namespace topout::testing
