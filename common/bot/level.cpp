#include "bot/level.hpp"

#include <array>

namespace topout::bot {

Pace pace_of(int level) {
  constexpr std::array<game::Tick, max_level> ticks = {120, 95, 75, 60, 48, 40, 33, 27, 22, 18};
  return {ticks.at(static_cast<std::size_t>(level - min_level))};
}

}  // namespace topout::bot
