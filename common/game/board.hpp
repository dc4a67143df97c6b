#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/shapes.hpp"
#include "game/types.hpp"

namespace topout::game {

// One bit for each y.
using RowSet = std::uint64_t;

// The locked cells. Walls and the floor are solid; everything above the top is free.
class Board {
 public:
  static constexpr std::string_view cell_letters = ".IOTJLSZG";

  Board(int width, int height) : width_(width), height_(height) {}

  // Rows are text, top row first, without the empty rows above the stack. Gives nothing if they do not fit.
  static std::optional<Board> from_rows(int width, int height, std::span<const std::string> rows);
  std::vector<std::string> rows() const;

  bool fits(const Shape& shape, Point origin) const {
    const Point corner = origin + shape.low;
    if (!is_between_walls(shape, origin) || corner.y < 0) return false;
    return corner.y >= stack_height_ || (four_rows_from(corner.y) & (shape.rows << corner.x)) == 0;
  }
  // An empty row lies between the shape and whatever is under it.
  bool is_far_below(const Shape& shape, Point origin) const { return origin.y + shape.low.y > stack_height_; }
  bool is_in_the_open(const Shape& shape, Point origin) const {
    return is_far_below(shape, origin) && is_between_walls(shape, origin);
  }
  bool solid(Point cell) const;
  int drop_distance(const Shape& shape, Point origin) const;
  bool empty() const { return stack_height_ == 0; }
  bool has_garbage() const { return garbage_rows() != 0; }
  RowSet garbage_rows() const;
  RowSet column(int x) const;

  // Cells above the top are thrown away.
  void place(const Shape& shape, Point origin, Kind kind);

  struct Cleared {
    RowSet rows = 0;
    bool had_garbage = false;
  };
  Cleared clear_full_rows();

  // Pushes rows in from below. Gives false if that pushed a cell out of the field.
  bool raise(int rows, int hole);

  bool operator==(const Board&) const = default;

 private:
  bool is_between_walls(const Shape& shape, Point origin) const {
    return origin.x + shape.low.x >= 0 && origin.x + shape.high.x < width_;
  }
  std::uint64_t four_rows_from(int y) const {
    std::uint64_t rows = 0;
    std::memcpy(&rows, &filled_[static_cast<std::size_t>(y)], sizeof rows);
    return rows;
  }
  std::uint16_t full_row() const { return static_cast<std::uint16_t>((1U << width_) - 1); }
  void fill(Point cell, std::size_t letter);
  void trim_stack();

  int width_;
  int height_;
  int stack_height_ = 0;
  bool has_full_row_ = false;
  std::array<std::uint16_t, max_height + 3> filled_{};  // A bit a cell; padded, so that four rows can always be read.
  std::array<std::uint64_t, max_height> letters_{};     // Four bits a cell: an index into cell_letters.
};

}  // namespace topout::game
