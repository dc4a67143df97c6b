#pragma once

#include "console/screens/screen.hpp"
#include "core/replay_viewer.hpp"

namespace topout::console {

// The scene's room is the one that the viewer has told of.
Frame draw_replay_screen(Size size, const Scene& scene, const core::ReplayViewer& viewer);

}  // namespace topout::console
