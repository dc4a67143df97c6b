#pragma once

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

// Names the keys that do something now. The least needed are left out if there is no room.
void draw_hints(Canvas& canvas, Rect area, const Scene& scene);

}  // namespace topout::console
