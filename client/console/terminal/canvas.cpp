#include "console/terminal/canvas.hpp"

#include <algorithm>

#include "wire/text.hpp"

namespace topout::console {
namespace {

// Terminals disagree on the width of what these join or restyle.
bool reshapes_neighbours(char32_t character) {
  return character == U'\u200d' || (character >= U'\ufe00' && character <= U'\ufe0f');
}

// One item for each cell, continuations included.
std::vector<Cell> cells_of(std::string_view text, Style style) {
  std::vector<Cell> cells;
  std::size_t base = 0;
  for (const char32_t character : wire::characters_of(wire::printable(text))) {
    if (reshapes_neighbours(character)) continue;
    if (const int width = wire::display_width(character); width > 0) {
      base = cells.size();
      cells.push_back({.glyph = character, .style = style});
      if (width > 1) cells.push_back({.glyph = Cell::continuation, .style = style});
    } else if (!cells.empty()) {
      auto& marks = cells[base].marks;
      if (auto* vacant = std::ranges::find(marks, 0); vacant != marks.end()) *vacant = character;
    }
  }
  return cells;
}

}  // namespace

std::string Cell::text() const {
  std::u32string characters{glyph, marks[0], marks[1]};
  std::erase(characters, 0);
  return wire::utf8_of(characters);
}

Canvas::Canvas(Size size) : size_(size), cells_(static_cast<std::size_t>(size.width) * size.height) {}

std::string Canvas::row_text(int y) const {
  std::string text;
  for (int x = 0; x < size_.width; ++x) text += at(x, y).text();
  text.erase(text.find_last_not_of(' ') + 1);
  return text;
}

void Canvas::put(int x, int y, char32_t glyph, Style style) { place(x, y, {.glyph = glyph, .style = style}, 1); }

void Canvas::fill(Rect area, char32_t glyph, Style style) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put(x, y, glyph, style);
  }
}

Rect Canvas::write(Rect area, std::string_view text, Style style, Align align) {
  if (area.width <= 0 || area.height <= 0) return area;
  std::vector<Cell> cells = cells_of(text, style);
  if (std::ssize(cells) > area.width) {
    const bool splits_wide = cells[area.width - 1].glyph == Cell::continuation;
    cells.resize(area.width - (splits_wide ? 2 : 1));
    cells.push_back({.glyph = U'…', .style = style});
  }
  const int length = static_cast<int>(cells.size());
  int start = 0;
  if (align == Align::center) start = (area.width - length) / 2;
  if (align == Align::right) start = area.width - length;
  for (int index = 0; index < length;) {
    const int width = index + 1 < length && cells[index + 1].glyph == Cell::continuation ? 2 : 1;
    place(area.x + start + index, area.y, cells[index], width);
    index += width;
  }
  return area.after(start + length);
}

void Canvas::place(int x, int y, const Cell& cell, int width) {
  const int end = x + width;
  if (x < 0 || end > size_.width || y < 0 || y >= size_.height) return;
  Cell* const row = &cells_[static_cast<std::size_t>(y) * size_.width];
  // A wide character that loses one half loses both.
  if (row[x].glyph == Cell::continuation) row[x - 1] = {.style = row[x].style};
  if (end < size_.width && row[end].glyph == Cell::continuation) row[end].glyph = U' ';
  row[x] = cell;
  if (width > 1) row[x + 1] = {.glyph = Cell::continuation, .style = cell.style};
}

int width_of(std::string_view text) { return static_cast<int>(cells_of(text, {}).size()); }

}  // namespace topout::console
