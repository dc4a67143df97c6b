#pragma once

#include "console/terminal/look.hpp"
#include "core/replay_viewer.hpp"

namespace topout::console {

// Takes the terminal until the person quits. Throws std::runtime_error if there is none, or it goes.
void show_replay(core::ReplayViewer& viewer, const Look& look);

}  // namespace topout::console
