#pragma once

#include <string_view>

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

// Lays the last round's result over the boards, in the lower part of the area, with `status` as its last line. Gives
// how far its table can scroll.
int draw_standings(Canvas& canvas, Rect area, std::string_view status, const Scene& scene);

}  // namespace topout::console
