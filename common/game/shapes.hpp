#pragma once

#include <array>
#include <cstdint>

#include "game/rules.hpp"
#include "game/types.hpp"

namespace topout::game {

// A kind of piece in one orientation. All points are offsets from the origin.
struct Shape {
  Cells cells;  // Sorted by y, then x.
  Point low;    // The corners of the bounding box.
  Point high;
  std::uint64_t rows = 0;  // The box's four rows of 16 bits, laid out as a board's are, to test them all at once.
  Point hub;               // Of a T: the cell that touches the other three,
  Point nose;              // and the direction in which it points.
};

struct ShapeSet {
  PerKind<std::array<Shape, 4>> shapes;
  PerKind<Color> colors;
  Point spawn_offset;  // From the middle column of the first hidden row.

  const Shape& of(const Piece& piece) const {
    return shapes[index_of(piece.kind)][static_cast<std::size_t>(piece.orientation)];
  }
};

const ShapeSet& shape_set(Shapes shapes);

Point spawn_origin(const Rules& rules);

// How far above the visible rows a new piece can reach.
int spawn_rows(const Rules& rules);

}  // namespace topout::game
