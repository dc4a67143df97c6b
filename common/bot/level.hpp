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

// How well moves are chosen. A search looks at some 50 positions for each line that it keeps, at each ply.
struct Skill {
  int plies = 1;  // Pieces played ahead, as far as the previews allow.
  int width = 1;  // Lines kept.
  bool holds = true;
  int slip_percent = 0;  // The chance of putting a piece one column off.
};

// The level must be from min_level to max_level.
Pace pace_of(int level);
Skill skill_of(int level);

}  // namespace topout::bot
