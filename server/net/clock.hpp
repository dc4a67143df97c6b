#pragma once

#include "room/time.hpp"

namespace topout::net {

inline room::Time now() { return std::chrono::floor<room::Ticks>(std::chrono::steady_clock::now()); }

}  // namespace topout::net
