#pragma once

#include <span>

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

// Sums up the boards that have no room of their own, given best first: a gauge of each one's stack, then names.
void draw_crowd(Canvas& canvas, Rect area, std::span<const wire::BoardView* const> boards, const Scene& scene);

}  // namespace topout::console
