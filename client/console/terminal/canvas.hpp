#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "console/terminal/geometry.hpp"
#include "console/terminal/ink.hpp"

namespace topout::console {

struct Style {
  Ink ink = ink::text;
  Ink paper = ink::background;
  bool bold = false;

  bool operator==(const Style&) const = default;
};

constexpr Style strong(Ink ink = ink::text) { return {.ink = ink, .bold = true}; }

struct Cell {
  static constexpr char32_t continuation = 0;  // The second half of a wide character.

  char32_t glyph = U' ';
  std::array<char32_t, 2> marks{};  // Combining characters, or zeros.
  Style style;

  std::string text() const;
  bool operator==(const Cell&) const = default;
};

enum class Align : std::uint8_t { left, center, right };

// One frame, as a grid of cells. Drawing outside it does nothing, and no text can put a control character into it.
class Canvas {
 public:
  explicit Canvas(Size size = {});

  Rect bounds() const { return {0, 0, size_.width, size_.height}; }
  const Cell& at(int x, int y) const { return cells_[y * size_.width + x]; }
  std::string row_text(int y) const;

  // For our own glyphs, which are one cell wide.
  void put(int x, int y, char32_t glyph, Style style = {});
  void fill(Rect area, char32_t glyph = U' ', Style style = {});

  // Writes on the area's first row, cutting what is too long with an ellipsis. Gives the area to the right of the text.
  Rect write(Rect area, std::string_view text, Style style = {}, Align align = Align::left);

 private:
  void place(int x, int y, const Cell& cell, int width);

  Size size_;
  std::vector<Cell> cells_;
};

// The cells that Canvas::write needs for the text.
int width_of(std::string_view text);

}  // namespace topout::console
