#include "game/shapes.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace topout::game {
namespace {

struct Design {
  Cells cells;
  Color color;
  Point doubled_pivot = {};  // Doubled, since a piece may turn about the corner of a cell.
  int states = 4;
};

constexpr Point turned(Point cell, Point doubled_pivot) {
  const auto [x, y] = doubled_pivot;
  return {(x - y) / 2 + cell.y, (x + y) / 2 - cell.x};
}

constexpr void find_nose(Shape& shape) {
  for (const Point cell : shape.cells) {
    Point sum;
    int touching = 0;
    for (const Point side : sides) {
      if (!std::ranges::contains(shape.cells, cell + side)) continue;
      sum = sum + side;
      ++touching;
    }
    if (touching != 3) continue;
    shape.hub = cell;
    shape.nose = sum;
  }
}

constexpr Shape shape_of(Cells cells) {
  std::ranges::sort(cells, {}, [](Point cell) { return std::tuple(cell.y, cell.x); });
  const auto [leftmost, rightmost] = std::ranges::minmax(cells, {}, &Point::x);
  Shape shape{.cells = cells, .low = {leftmost.x, cells.front().y}, .high = {rightmost.x, cells.back().y}};
  std::array<std::uint16_t, 4> rows{};
  for (const Point cell : cells) {
    rows[static_cast<std::size_t>(cell.y - shape.low.y)] |= static_cast<std::uint16_t>(1U << (cell.x - shape.low.x));
  }
  shape.rows = std::bit_cast<std::uint64_t>(rows);
  find_nose(shape);
  return shape;
}

constexpr ShapeSet set_of(const PerKind<Design>& designs, Point spawn_offset = {}) {
  ShapeSet set{.spawn_offset = spawn_offset};
  for (std::size_t kind = 0; kind < kind_count; ++kind) {
    const Design& design = designs[kind];
    set.colors[kind] = design.color;
    for (int orientation = 0; orientation < 4; ++orientation) {
      Cells cells = design.cells;
      for (int turn = 0; turn < orientation % design.states; ++turn) {
        for (Point& cell : cells) cell = turned(cell, design.doubled_pivot);
      }
      set.shapes[kind][static_cast<std::size_t>(orientation)] = shape_of(cells);
    }
  }
  return set;
}

// Each in the order I O T J L S Z.
constexpr ShapeSet guideline_shapes = set_of({{
    {{{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}}, Color::cyan, {1, -1}},
    {{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, Color::yellow, {1, 1}},
    {{{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}}, Color::purple},
    {{{{-1, 1}, {-1, 0}, {0, 0}, {1, 0}}}, Color::blue},
    {{{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}}, Color::orange},
    {{{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}}, Color::green},
    {{{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}}, Color::red},
}});

constexpr ShapeSet pivot_shapes = set_of({{
    {{{{0, 0}, {0, -1}, {0, 1}, {0, 2}}}, Color::red, {}, 2},
    {{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, Color::cyan, {}, 1},
    {{{{0, 0}, {0, -1}, {1, 0}, {0, 1}}}, Color::orange},
    {{{{0, 0}, {0, -1}, {0, 1}, {1, 1}}}, Color::blue},
    {{{{0, 0}, {0, -1}, {0, 1}, {-1, 1}}}, Color::yellow},
    {{{{0, 0}, {0, -1}, {-1, 0}, {-1, 1}}}, Color::green, {}, 2},
    {{{{0, 0}, {0, -1}, {1, 0}, {1, 1}}}, Color::magenta, {}, 2},
}});

constexpr Point box_middle{3, 3};
constexpr ShapeSet box_shapes = set_of({{
                                           {{{{1, 0}, {1, 1}, {1, 2}, {1, 3}}}, Color::green, box_middle},
                                           {{{{1, 1}, {2, 1}, {1, 2}, {2, 2}}}, Color::red, box_middle},
                                           {{{{1, 0}, {1, 1}, {2, 1}, {1, 2}}}, Color::yellow, box_middle},
                                           {{{{1, 0}, {1, 1}, {1, 2}, {2, 2}}}, Color::blue, box_middle},
                                           {{{{2, 0}, {2, 1}, {1, 2}, {2, 2}}}, Color::magenta, box_middle},
                                           {{{{2, 0}, {1, 1}, {2, 1}, {1, 2}}}, Color::white, box_middle},
                                           {{{{1, 0}, {1, 1}, {2, 1}, {2, 2}}}, Color::cyan, box_middle},
                                       }},
                                       {-1, -1});

}  // namespace

const ShapeSet& shape_set(Shapes shapes) {
  static constexpr std::array all = {&guideline_shapes, &pivot_shapes, &box_shapes};
  return *all[static_cast<std::size_t>(shapes)];
}

Point spawn_origin(const Rules& rules) {
  return Point{(rules.width - 1) / 2, rules.visible_rows} + shape_set(rules.shapes).spawn_offset;
}

int spawn_rows(const Rules& rules) {
  int highest = 0;
  for (const auto& orientations : shape_set(rules.shapes).shapes) {
    for (const Shape& shape : std::span(orientations).first(rules.random_orientation ? 4 : 1)) {
      highest = std::max(highest, shape.high.y);
    }
  }
  return spawn_origin(rules).y + highest + 1 - rules.visible_rows;
}

}  // namespace topout::game
