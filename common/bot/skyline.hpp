#pragma once

#include <array>

#include "bot/stack.hpp"

namespace topout::bot {

// The heights of a stack's columns, with two of wall at each side.
class Skyline {
 public:
  static constexpr int wall = 60;

  explicit Skyline(const Stack& stack) {
    for (int x = 0; x < stack.width(); ++x) {
      heights_[index(x)] = height_of(stack.column(x));
      holed_columns_ |= (holes_in(stack.column(x)) == 0 ? 0U : 1U) << x;
    }
    for (const int x : {-2, -1, stack.width(), stack.width() + 1}) heights_[index(x)] = wall;
  }

  int operator[](int x) const { return heights_[index(x)]; }
  // A bit for each column with an empty cell under its top.
  unsigned holed_columns() const { return holed_columns_; }

 private:
  static std::size_t index(int x) { return static_cast<unsigned>(x + 2); }

  std::array<int, game::max_width + 4> heights_{};
  unsigned holed_columns_ = 0;
};

}  // namespace topout::bot
