#include "console/screens/widgets.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::console {
namespace {

// How many characters go on the first line.
std::size_t first_line_length(std::u32string_view text, int width) {
  std::size_t last_break = 0;
  int used = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (index > 0 && (text[index] == U' ' || text[index - 1] == U'-')) last_break = index;
    used += wire::display_width(text[index]);
    if (used > width) return last_break > 0 ? last_break : std::max<std::size_t>(index, 1);
  }
  return text.size();
}

void draw_table_row(Canvas& canvas, Rect line, std::span<const Column> columns, const TableRow& row) {
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const int width = columns[index].width > 0 ? std::min(columns[index].width, line.width) : line.width;
    canvas.write(line.columns(0, width), row[index].text, row[index].style, columns[index].align);
    line = line.after(width + 1);
  }
}

}  // namespace

Rect draw_box(Canvas& canvas, Rect area, std::string_view title, Style title_style) {
  const Style frame{ink::frame};
  canvas.fill(area, U'─', frame);
  canvas.fill(area.inset(0, 1), U'│', frame);
  canvas.fill(area.inset(1, 1));
  canvas.put(area.x, area.y, U'╭', frame);
  canvas.put(area.right() - 1, area.y, U'╮', frame);
  canvas.put(area.x, area.bottom() - 1, U'╰', frame);
  canvas.put(area.right() - 1, area.bottom() - 1, U'╯', frame);
  canvas.write(area.inset(1, 0), fmt::format(" {} ", title), title_style);
  return area.inset(2, 1);
}

std::vector<std::string> wrapped(std::string_view text, int width) {
  const std::u32string characters = wire::characters_of(wire::printable(text));
  std::vector<std::string> lines;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const std::size_t length = first_line_length(rest, width);
    lines.push_back(wire::utf8_of(rest.substr(0, length)));
    rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
  }
  return lines;
}

Rect write_wrapped(Canvas& canvas, Rect area, std::string_view text, Style style, Align align) {
  for (const std::string& line : wrapped(text, area.width)) {
    canvas.write(area, line, style, align);
    area = area.below(1);
  }
  return area;
}

int draw_table(Canvas& canvas, Rect area, std::span<const Column> columns, std::span<const TableRow> rows, int scroll) {
  TableRow headings;
  for (const Column& column : columns) headings.push_back({std::string(column.heading), {ink::muted}});
  draw_table_row(canvas, area.row(0), columns, headings);

  const int total = static_cast<int>(rows.size());
  const int shown = total < area.height ? total : area.height - 2;
  const int first = std::clamp(scroll, 0, total - shown);
  for (int index = 0; index < shown; ++index) draw_table_row(canvas, area.row(1 + index), columns, rows[first + index]);
  if (shown < total) {
    canvas.write(area.below(1 + shown), fmt::format("{}-{} of {}; Up and Down scroll", first + 1, first + shown, total),
                 {ink::muted}, Align::right);
  }
  return total - shown;
}

}  // namespace topout::console
