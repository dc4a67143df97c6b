// Fails unless each level clearly beats the one two below it. Levels given as arguments are checked alone.

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "guarded.hpp"
#include "series.hpp"

int main(int argc, char** argv) {
  return topout::bench::guarded([&] {
    using namespace topout;
    constexpr int rounds = 100;
    constexpr int wins_needed = 75;
    const std::vector<std::string> only(argv + 1, argv + argc);
    const auto entry = [](int level) { return [level](std::uint32_t seed) { return bot::built_in(level, seed); }; };

    int passed = 0;
    int checked = 0;
    for (int level = bot::min_level + 2; level <= bot::max_level; ++level) {
      if (!only.empty() && !std::ranges::contains(only, std::to_string(level))) continue;
      const int wins = tuning::play_series(entry(level), entry(level - 2), rounds, 0).wins;
      fmt::print("{} level {:2} won {:3} of {} rounds against level {}\n", wins >= wins_needed ? "ok    " : "MISSED",
                 level, wins, rounds, level - 2);
      std::fflush(stdout);
      ++checked;
      passed += wins >= wins_needed ? 1 : 0;
    }
    if (checked == 0) fmt::print(stderr, "Usage: bot_ladder [LEVEL...], each from 3 to 10\n");
    return checked > 0 && passed == checked ? 0 : 1;
  });
}
