#include "console/screens/blocks.hpp"

#include <array>

namespace topout::console {
namespace {

using Fill = core::Tile::Fill;

Ink ink_of(core::Tile tile, Look look) {
  if (tile.fill == Fill::grey) return ink::grey;
  const ink::PieceInks inks = ink::of_piece(tile.color);
  return tile.fill == Fill::ghost && look.colors >= ColorDepth::colors_256 ? inks.ghost : inks.block;
}

void draw_whole_cell(Canvas& canvas, int x, int y, core::Tile tile, char32_t bracket, Look look) {
  const Ink ink = ink_of(tile, look);
  const Ink paper = look.paints_pixels() ? ink : canvas.at(x, y).style.paper;
  if (tile.fill == Fill::ghost) {
    canvas.put(x, y, U'░', {look.paints_pixels() ? ink : ink::of_piece(tile.color).block, paper});
  } else if (!look.unicode) {
    canvas.put(x, y, tile.fill == Fill::grey ? U'#' : bracket, {ink::well, ink});
  } else {
    canvas.put(x, y, tile.fill == Fill::grey ? U'▒' : U'█', {ink, paper});
  }
}

void draw_split_cell(Canvas& canvas, int x, int y, core::Tile upper, core::Tile lower, Look look) {
  const Ink paper = canvas.at(x, y).style.paper;
  const auto shows = [&](core::Tile tile) { return look.paints_pixels() ? tile.fill != Fill::empty : tile.solid(); };
  if (shows(upper) && shows(lower)) {
    if (look.unicode && look.colors != ColorDepth::none) {
      canvas.put(x, y, U'▄', {ink_of(lower, look), ink_of(upper, look)});
    } else {
      draw_whole_cell(canvas, x, y, lower, U'#', look);
    }
  } else if (shows(upper)) {
    canvas.put(x, y, U'▀', {ink_of(upper, look), paper});
  } else if (shows(lower)) {
    canvas.put(x, y, U'▄', {ink_of(lower, look), paper});
  }
}

// In ASCII, so that every terminal has them.
void draw_pattern(Canvas& canvas, int x, int y, core::Tile tile, int column, Look look) {
  constexpr std::array<std::u32string_view, 9> by_color{U"==", U"[]", U"/\\", U"::", U"//", U"++", U"><", U"()", U"--"};
  const char32_t glyph = by_color[static_cast<std::size_t>(tile.color)][column % 2];
  canvas.put(x, y, glyph, {.ink = ink::well, .paper = ink_of(tile, look), .bold = look.colors > ColorDepth::colors_16});
}

char32_t bracket_at(int column, int zoom) {
  if (zoom == half_size) return U'#';
  return column % 2 == 0 ? U'[' : U']';
}

}  // namespace

void draw_blocks(Canvas& canvas, Rect area, const core::Field& field, int zoom, Look look) {
  for (int line = 0; line < area.height; ++line) {
    for (int column = 0; column < area.width; ++column) {
      const core::Tile lower = field.at({column / zoom, 2 * line / zoom});
      const core::Tile upper = field.at({column / zoom, (2 * line + 1) / zoom});
      const int x = area.x + column;
      const int y = area.bottom() - 1 - line;
      if (upper != lower) {
        draw_split_cell(canvas, x, y, upper, lower, look);
      } else if (look.patterns && zoom > half_size && lower.fill == Fill::block) {
        draw_pattern(canvas, x, y, lower, column, look);
      } else if (lower.fill != Fill::empty) {
        draw_whole_cell(canvas, x, y, lower, bracket_at(column, zoom), look);
      }
    }
  }
}

core::Field lettering(std::string_view text) {
  constexpr std::string_view letters = "TOPU123";
  constexpr std::array<std::string_view, 5> font{
      "### ### ### # #  #  ### ### ",  //
      " #  # # # # # # ##    #   # ",  //
      " #  # # ### # #  #  ###  ## ",  //
      " #  # # #   # #  #  #     # ",  //
      " #  ### #   ### ### ### ### ",  //
  };
  constexpr int stride = 4;
  constexpr int height = font.size();
  using enum game::Color;
  constexpr std::array rainbow{red, orange, yellow, green, cyan, purple};

  core::Field field(static_cast<int>(text.size()) * stride - 1, height);
  for (int x = 0; x < field.width(); ++x) {
    const std::size_t column = letters.find(text[x / stride]) * stride + x % stride;
    const game::Color color = text.size() == 1 ? yellow : rainbow[x / stride % rainbow.size()];
    for (int y = 0; y < height; ++y) {
      if (font[height - 1 - y][column] == '#') field.set({x, y}, {Fill::block, color});
    }
  }
  return field;
}

}  // namespace topout::console
