#pragma once

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

namespace topout::console {

// The players, the settings, the invitation and the chat. Gives how far the list of players can scroll.
int draw_lobby(Canvas& canvas, Rect area, const Scene& scene);

}  // namespace topout::console
