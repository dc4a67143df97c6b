#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "bot/duel.hpp"

namespace topout::tuning {

// Makes a side for the round with this seed.
using Entry = std::function<bot::Duelist(std::uint32_t)>;

// The rest of the rounds were drawn, or ran out of time.
struct Score {
  int wins = 0;
  int losses = 0;
};

// How the first entry fares under `modern`, changing seats each round.
inline Score play_series(const Entry& first, const Entry& second, int rounds, std::uint32_t first_seed) {
  Score score;
  for (int round = 0; round < rounds; ++round) {
    const std::uint32_t seed = first_seed + static_cast<std::uint32_t>(round);
    const auto seat = static_cast<game::Slot>(round % 2);
    std::array<bot::Duelist, 2> sides;
    sides[seat] = first(seed);
    sides[1 - seat] = second(~seed);
    if (const auto winner = bot::duel({.seed = {seed}}, sides).winner) ++(*winner == seat ? score.wins : score.losses);
  }
  return score;
}

}  // namespace topout::tuning
