#pragma once

#include <array>
#include <functional>
#include <stop_token>

#include "game/rules.hpp"
#include "tools/bots/mind.hpp"
#include "tools/bots/tally.hpp"

namespace topout::tools {

struct ArenaPlan {
  std::array<Recipe, 2> bots;
  game::Rules rules;
  int rounds = 100;
  int seed = 1;
  int max_pps = 0;
  int jobs = 0;  // 0: one a core, unless a bot thinks in real time and needs the cores itself.
};

// Plays each round from a seed of its own, with the seats swapped in every other one. If `stop` is requested, it gives
// the rounds that were finished. `show` is called on this thread, a few times a second.
Tally play_arena(const ArenaPlan& plan, const Timing& timing, std::stop_source stop,
                 const std::function<void(const Tally&)>& show);

}  // namespace topout::tools
