#pragma once

#include <string_view>

#include "console/terminal/canvas.hpp"
#include "console/terminal/look.hpp"
#include "core/field.hpp"

// Tiles on a terminal. At zoom N a tile is N columns wide and N half rows high, which is about square.
namespace topout::console {

inline constexpr int half_size = 1;
inline constexpr int full_size = 2;
inline constexpr int max_zoom = 4;

constexpr Size size_at(int zoom, int columns, int rows) { return {columns * zoom, (rows * zoom + 1) / 2}; }
inline Size size_at(int zoom, const core::Field& field) { return size_at(zoom, field.width(), field.height()); }

// Draws as much of the field as fits, from the area's bottom left. Empty tiles leave the canvas as it is.
void draw_blocks(Canvas& canvas, Rect area, const core::Field& field, int zoom, Look look);

// Spells the game's name, or a digit of the countdown, in tiles.
core::Field lettering(std::string_view text);

}  // namespace topout::console
