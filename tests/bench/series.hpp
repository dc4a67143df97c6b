#pragma once

#include <cstdint>
#include <functional>

#include "bot/duel.hpp"

namespace topout::tuning {

// Makes a side for the round with this seed.
using Entry = std::function<bot::Duelist(std::uint32_t)>;

// How many of the rounds the first entry wins under `modern`, changing seats each time. A draw is not a win.
inline int wins_of(const Entry& first, const Entry& second, int rounds, std::uint32_t first_seed) {
  int wins = 0;
  for (int round = 0; round < rounds; ++round) {
    const std::uint32_t seed = first_seed + static_cast<std::uint32_t>(round);
    const auto seat = static_cast<game::Slot>(round % 2);
    std::array<bot::Duelist, 2> sides;
    sides[seat] = first(seed);
    sides[1 - seat] = second(~seed);
    if (bot::duel({.seed = {seed}}, sides).winner == seat) ++wins;
  }
  return wins;
}

}  // namespace topout::tuning
