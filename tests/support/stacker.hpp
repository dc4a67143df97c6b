#pragma once

#include <vector>

#include "game/engine.hpp"

namespace topout::testing {

// The actions that lock the piece where it leaves the flattest stack. Random play almost never clears a row.
std::vector<game::Action> tidy_move(const game::Engine& engine);

}  // namespace topout::testing
