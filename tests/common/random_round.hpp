#pragma once

#include <array>
#include <cstdint>

#include "game/round.hpp"
#include "support/random_rules.hpp"
#include "support/stacker.hpp"

namespace topout::testing {

inline game::RoundSetup random_setup(std::uint32_t seed, int override_percent) {
  game::Random random = random_from(seed);
  game::RoundSetup setup{.rules = random_rules(random, override_percent),
                         .targeting = static_cast<game::Targeting>(random.below(3)),
                         .seed = {seed}};
  for (int left = 1 + random.below(5); left > 0; --left) {
    setup.entrants.push_back({random.below(3), random.below(401), random.below(401), 15 * random.below(2)});
  }
  if (setup.entrants.size() == 1 && random.chance(50)) setup.goal_lines = 5;
  if (random.chance(25)) setup.max_pps = 1 + random.below(10);
  return setup;
}

// Makes every kind of call that a room makes, with stamps that are early, late and stale.
inline void play_randomly(game::Round& round, std::uint32_t seed, bool tick_by_tick = false) {
  game::Random random = random_from(seed);
  const auto anyone = [&] { return random.below(round.contenders().size()); };
  for (int turn = 0; turn < 150 && !round.outcome(); ++turn) {
    const game::Tick until = round.clock() + random.below(20);
    for (game::Tick clock = tick_by_tick ? round.clock() : until; clock <= until; ++clock) round.advance_to(clock);
    const game::Slot slot = anyone();
    const game::Engine& engine = round.contenders()[slot].engine;
    const game::Stamp stamp{round.clock() + 2 - random.below(20), engine.state().totals.pieces};
    round.apply(slot, tidy_move(engine), stamp);
    if (random.chance(50)) round.apply(slot, std::array{static_cast<game::Action>(random.below(game::action_count))});
    if (random.chance(10)) round.apply(slot, std::array{game::Action::drop}, {round.clock(), stamp.pieces});
    if (random.chance(20)) round.apply(anyone(), {}, {.tick = stamp.tick});
    if (random.chance(3)) round.set_allowance(slot, 15 * random.below(2));
    if (random.below(500) == 0) round.forfeit(slot);
    if (random.below(500) == 0) round.forfeit(std::array{slot, anyone()});
  }
}

}  // namespace topout::testing
