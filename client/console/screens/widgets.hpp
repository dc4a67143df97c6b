#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "console/terminal/canvas.hpp"

// The parts that several screens are made of.
namespace topout::console {

// Clears the area and frames it. Gives the inside, less a margin at each side.
Rect draw_box(Canvas& canvas, Rect area, std::string_view title, Style title_style = strong(ink::muted));

// Breaks at spaces and after hyphens, and within a word only if it is wider than a line.
std::vector<std::string> wrapped(std::string_view text, int width);

// Gives the area below the text.
Rect write_wrapped(Canvas& canvas, Rect area, std::string_view text, Style style, Align align = Align::left);

struct Column {
  std::string_view heading;
  int width = 0;  // 0: whatever is left.
  Align align = Align::right;
};

struct Entry {
  std::string text;
  Style style;
};

using TableRow = std::vector<Entry>;

// Draws headings and as many rows as fit, after skipping `scroll` of them. Gives how many could be skipped at most.
int draw_table(Canvas& canvas, Rect area, std::span<const Column> columns, std::span<const TableRow> rows, int scroll);

}  // namespace topout::console
