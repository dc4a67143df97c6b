#pragma once

#include "console/screens/arena_layout.hpp"

namespace topout::console {

// Draws the boards, and gives the layout that it used. The chat and the footer are left to the caller.
ArenaLayout draw_arena(Canvas& canvas, const Scene& scene);

}  // namespace topout::console
