#pragma once

#include <cstdint>

#include "game/lock.hpp"
#include "game/rules.hpp"

// What a lock is worth.
namespace topout::game {

// Far above real play. They keep the arithmetic exact under any house rules.
inline constexpr int max_attack = 1000;
inline constexpr std::int64_t max_score = 999'999'999'999;

// Runs of clears, each counted from its first clear as 1; 0 while there is none.
struct Streaks {
  int clears = 0;
  int difficult_clears = 0;

  // Fills in the lock's combo, chain and broken chain.
  void count(const Rules& rules, Lock& lock);

  bool operator==(const Streaks&) const = default;
};

int attack_of(const Rules& rules, const Lock& lock);
std::int64_t score_of(const Rules& rules, const Lock& lock, int level);

}  // namespace topout::game
