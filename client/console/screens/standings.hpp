#pragma once

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

// Lays the last round's result over the boards, in the lower part of the area. Gives how far its table can scroll.
int draw_standings(Canvas& canvas, Rect area, const wire::Result& result, const Scene& scene);

}  // namespace topout::console
