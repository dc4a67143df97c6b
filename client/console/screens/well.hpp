#pragma once

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

// A board between its walls, with the garbage meter in the left wall and its owner's name in the floor.
namespace topout::console {

Size well_size(int zoom, int columns, int rows);

// The spawn rows are drawn if the area is high enough; if it is too low for anything else, the floor goes too.
void draw_well(Canvas& canvas, Rect area, int zoom, const wire::BoardView& board, const Scene& scene);

// The owner's name and wins, in the team's colour.
void draw_nameplate(Canvas& canvas, Rect line, const wire::BoardView& board, const Scene& scene);

// Scatters stars, each always in the same place.
void draw_stars(Canvas& canvas, Rect area, Ink paper);

}  // namespace topout::console
