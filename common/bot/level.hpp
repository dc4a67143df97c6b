#pragma once

#include "game/types.hpp"

namespace topout::bot {

inline constexpr int min_level = 1;
inline constexpr int max_level = 10;
inline constexpr int default_level = 3;

// How fast moves are played out.
struct Pace {
  game::Tick ticks_per_piece = 1;

  bool operator==(const Pace&) const = default;
};

// Each move as soon as it is chosen, and so a piece a tick at most.
inline constexpr Pace at_once{};

// The level must be from min_level to max_level.
Pace pace_of(int level);

}  // namespace topout::bot
