#pragma once

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

void draw_help(Canvas& canvas, const Scene& scene);

}  // namespace topout::console
