#pragma once

#include <span>

#include "game/rules.hpp"
#include "game/types.hpp"

namespace topout::game {

// The offsets that a turn between two orientations tries, in order. The first is always (0,0).
std::span<const Point> kicks_for(Kicks kicks, Kind kind, int from, int to);

}  // namespace topout::game
