#pragma once

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

inline constexpr Size min_screen_size{80, 24};

struct Frame {
  Canvas canvas;
  int max_scroll = 0;  // Of the list on it, if it has one.
};

// Draws whichever screen the scene calls for.
Frame draw_screen(Size size, const Scene& scene);

}  // namespace topout::console
