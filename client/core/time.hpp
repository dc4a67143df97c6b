#pragma once

#include <chrono>

#include "game/types.hpp"

namespace topout::core {

using Millis = std::chrono::milliseconds;

// Callers read the clock and pass the time in, so that tests can make it up.
using Time = std::chrono::time_point<std::chrono::steady_clock, Millis>;

constexpr Millis duration_of(game::Tick ticks) { return Millis{std::int64_t{ticks} * 1000 / game::ticks_per_second}; }

}  // namespace topout::core
