#include "console/screens/chat.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include <fmt/core.h>

#include "console/input/commands.hpp"
#include "console/screens/widgets.hpp"
#include "wire/text.hpp"

namespace topout::console {
namespace {

// Gives the number of rows used.
int draw_at_foot(Canvas& canvas, Rect area, const core::ChatLine& line) {
  using Kind = core::ChatLine::Kind;
  // Nobody's chat can pass for the server's words, which have no name before them.
  const std::string prefix = line.kind == Kind::chat ? line.speaker + ":" : "*";
  const Style server_style{line.kind == Kind::error ? ink::danger : ink::notice};
  const int indent = std::min(width_of(prefix) + 1, area.width / 2);
  const int rows = std::clamp(static_cast<int>(wrapped(line.text, area.width - indent).size()), 1, area.height);
  area = area.below(area.height - rows);
  canvas.fill(area);
  canvas.write(area.columns(0, indent - 1), prefix, line.kind == Kind::chat ? strong(ink::accent) : server_style);
  write_wrapped(canvas, area.after(indent), line.text, line.kind == Kind::chat ? Style{} : server_style);
  return rows;
}

void draw_suggestions(Canvas& canvas, int bottom, std::string_view typed) {
  constexpr int usage_width = 34;
  const std::string_view name = typed.substr(0, typed.find(' '));
  std::vector<Command> matches;
  for (const Command& command : commands()) {
    if (name == typed ? command.name.starts_with(name) : command.name == name) matches.push_back(command);
  }
  if (matches.empty()) return;
  const int height = static_cast<int>(matches.size()) + 2;
  Rect inside = draw_box(canvas, {0, bottom - height, 80, height}, "Commands");
  for (const Command& command : matches) {
    const Rect rest = canvas.write(inside, fmt::format("/{} ", command.name), strong(ink::accent));
    canvas.write(rest, command.argument);
    canvas.write(inside.after(usage_width), command.meaning, {ink::muted});
    inside = inside.below(1);
  }
}

}  // namespace

void draw_chat_log(Canvas& canvas, Rect area, const core::ChatLog& log) {
  canvas.fill(area);
  for (const core::ChatLine& line : std::views::reverse(log.lines())) {
    if (area.height <= 0) break;
    area.height -= draw_at_foot(canvas, area, line);
  }
}

void draw_chat_line(Canvas& canvas, Rect area, const core::ChatLine& line) { draw_at_foot(canvas, area, line); }

void draw_chat_editor(Canvas& canvas, Rect line, const LineEditor& editor) {
  canvas.fill(line);
  line = canvas.write(line, "> ", strong(ink::accent));
  std::u32string_view before = editor.before_cursor();
  while (!before.empty() && width_of(wire::utf8_of(before)) >= line.width) before.remove_prefix(1);
  line = canvas.write(line, wire::utf8_of(before));
  line = canvas.write(line, "▌", {ink::accent});
  canvas.write(line, wire::utf8_of(editor.after_cursor()));

  const std::string text = editor.text();
  if (text.empty()) canvas.write(line, "Enter sends, Esc cancels, / lists the commands", {ink::muted});
  if (text.starts_with('/')) draw_suggestions(canvas, line.y, std::string_view(text).substr(1));
}

}  // namespace topout::console
