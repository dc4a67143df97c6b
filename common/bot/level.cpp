#include "bot/level.hpp"

#include <array>

namespace topout::bot {
namespace {

struct Level {
  Pace pace;
  Skill skill;
};

constexpr std::array<Level, max_level> levels = {{
    {{120}, {.holds = false, .slip_percent = 12}},
    {{95}, {.holds = false, .slip_percent = 7}},
    {{75}, {.slip_percent = 4}},
    {{60}, {.plies = 2, .width = 3, .slip_percent = 3}},
    {{48}, {.plies = 3, .width = 4, .slip_percent = 2}},
    {{40}, {.plies = 3, .width = 8, .slip_percent = 1}},
    {{33}, {.plies = 4, .width = 10}},
    {{27}, {.plies = 5, .width = 20}},
    {{20}, {.plies = 6, .width = 32}},
    {{15}, {.plies = 6, .width = 120}},
}};

const Level& level_at(int level) { return levels.at(static_cast<std::size_t>(level - min_level)); }

}  // namespace

Pace pace_of(int level) { return level_at(level).pace; }
Skill skill_of(int level) { return level_at(level).skill; }

}  // namespace topout::bot
