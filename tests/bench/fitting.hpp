#pragma once

#include <cstdint>

#include "bot/level.hpp"
#include "bot/terms.hpp"
#include "game/rules.hpp"

namespace topout::tuning {

// The game that weights are fitted to.
struct Drill {
  game::Rules rules;
  bot::Skill skill;
  int garbage_percent = 0;   // The chance that garbage is queued before a search.
  int patience_percent = 0;  // What attack after a search's last piece is worth, against attack within it.
  int cost_of_losing = 0;    // In rows of attack.
  int cost_of_height = 0;    // In hundredths of a row of attack, for each row of the stack at each search.
  int generations = 0;
  int groups = 0;  // In each generation.
  std::uint32_t seed = 0;
};

// Fitted value iteration. A group is a few positions from the end of one search. Each is searched again with the same
// new pieces and garbage, and the weights are made to predict how much better it did than the rest of its group, so
// that the luck of the deal cancels out. The next group comes from the end of one of those searches.
bot::Weights fit(const Drill& drill, const bot::Weights& start);

}  // namespace topout::tuning
