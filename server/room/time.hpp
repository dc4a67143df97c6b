#pragma once

#include <chrono>
#include <cstdint>

#include "game/types.hpp"

// A room has no clock of its own: it is told the time with each event.
namespace topout::room {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, game::ticks_per_second>>;
using Time = std::chrono::time_point<std::chrono::steady_clock, Ticks>;

inline constexpr Time no_time = Time::max();

constexpr std::int64_t on_the_wire(Time time) { return time.time_since_epoch().count(); }

}  // namespace topout::room
