// Fails unless each level clearly beats the one two below it.

#include <cstdio>

#include <fmt/core.h>

#include "series.hpp"

int main() {
  using namespace topout;
  constexpr int rounds = 100;
  constexpr int wins_needed = 75;
  const auto entry = [](int level) { return [level](std::uint32_t seed) { return bot::built_in(level, seed); }; };

  bool holds = true;
  for (int level = bot::min_level + 2; level <= bot::max_level; ++level) {
    const int wins = tuning::play_series(entry(level), entry(level - 2), rounds, 0).wins;
    fmt::print("level {:2} won {:3} of {} rounds against level {}{}\n", level, wins, rounds, level - 2,
               wins >= wins_needed ? "" : fmt::format(": TOO FEW, {} are needed", wins_needed));
    std::fflush(stdout);
    holds &= wins >= wins_needed;
  }
  return holds ? 0 : 1;
}
