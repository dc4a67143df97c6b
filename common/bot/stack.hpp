#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "game/board.hpp"

namespace topout::bot {

using game::RowSet;

constexpr RowSet row_bit(int y) { return RowSet{1} << y; }
constexpr RowSet rows_below(int y) { return row_bit(y) - 1; }
constexpr int height_of(RowSet column) { return std::bit_width(column); }
constexpr RowSet holes_in(RowSet column) { return ~column & rows_below(height_of(column)); }

// A board as the search needs it: a word for each column, so that one operation looks at every row.
class Stack {
 public:
  explicit Stack(int width) : width_(width) {}
  Stack(const game::Board& board, int width) : width_(width) {
    for (int x = 0; x < width; ++x) at(x) = board.column(x);
  }
  explicit Stack(std::span<const RowSet> columns) : width_(static_cast<int>(columns.size())) {
    std::ranges::copy(columns, columns_.begin());
  }

  int width() const { return width_; }
  RowSet column(int x) const { return columns_[static_cast<std::size_t>(x)]; }
  std::span<const RowSet> columns() const { return {columns_.data(), static_cast<std::size_t>(width_)}; }
  int height() const {
    RowSet used = 0;
    for (const RowSet column : columns()) used |= column;
    return height_of(used);
  }

  bool solid(game::Point cell) const {
    return cell.x < 0 || cell.x >= width_ || cell.y < 0 || (column(cell.x) & row_bit(cell.y)) != 0;
  }
  bool fits(const game::Shape& shape, game::Point origin) const {
    return std::ranges::none_of(shape.cells, [&](game::Point cell) { return solid(origin + cell); });
  }

  void place(const game::Cells& cells, game::Point origin) {
    for (const game::Point cell : cells) at(origin.x + cell.x) |= row_bit(origin.y + cell.y);
  }
  void remove(RowSet rows) {
    while (rows != 0) {
      const RowSet below = rows_below(height_of(rows) - 1);
      for (int x = 0; x < width_; ++x) at(x) = (column(x) & below) | (column(x) >> 1 & ~below);
      rows &= below;
    }
  }
  // Gives the rows that it cleared.
  RowSet lock(const game::Cells& cells, game::Point origin) {
    place(cells, origin);
    RowSet full = ~RowSet{0};
    for (const RowSet column : columns()) full &= column;
    remove(full);
    return full;
  }

 private:
  RowSet& at(int x) { return columns_[static_cast<std::size_t>(x)]; }

  std::array<RowSet, game::max_width> columns_{};
  int width_;
};

}  // namespace topout::bot
