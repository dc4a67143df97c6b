#include "console/terminal/painter.hpp"

#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace topout::console {
namespace {

// Terminals that know these show a frame all at once.
constexpr std::string_view begin_frame = "\x1b[?2026h";
constexpr std::string_view end_frame = "\x1b[?2026l";

// Every glyph that the screens draw, and its stand-in.
constexpr std::u32string_view our_glyphs = U"─│┊╭╮╰╯█▀▄▌░▒▁▂▃▅▆▇★☆·…×▸";
constexpr std::string_view ascii_glyphs = "-|:++++#\"o!:%_..O88*-.~x>";
static_assert(our_glyphs.size() == ascii_glyphs.size());

bool has_known_width(const Cell& cell) {
  return cell.marks[0] == 0 && (cell.glyph < 0x80 || our_glyphs.contains(cell.glyph));
}

char ascii_of(char32_t glyph) {
  if (glyph != Cell::continuation && glyph < 0x80) return static_cast<char>(glyph);
  const auto index = our_glyphs.find(glyph);
  return index == std::u32string_view::npos ? '?' : ascii_glyphs[index];
}

// `layer` is 30 for the glyph and 40 for what is behind it.
std::string color_code(Ink ink, int layer, ColorDepth depth) {
  switch (depth) {
    case ColorDepth::true_color:
      return fmt::format(";{};2;{};{};{}", layer + 8, ink.rgb >> 16U, (ink.rgb >> 8U) & 0xffU, ink.rgb & 0xffU);
    case ColorDepth::colors_256:
      return fmt::format(";{};5;{}", layer + 8, ink.of_256);
    case ColorDepth::colors_16:
      return fmt::format(";{}", ink.of_16 < 8 ? layer + ink.of_16 : layer + 60 + ink.of_16 - 8);
    case ColorDepth::none:
      break;
  }
  return {};
}

// Remembers where the cursor is and how it writes, so as to say neither twice.
class Pen {
 public:
  explicit Pen(Look look) : look_(look) {}

  void draw(int x, int y, const Cell& cell) {
    if (look_.unicode && cell.glyph == Cell::continuation) return;
    if (x != x_ || y != y_) bytes_ += fmt::format("\x1b[{};{}H", y + 1, x + 1);
    if (style_code_.empty() || cell.style != style_) change_style(cell.style);
    bytes_ += look_.unicode ? cell.text() : std::string(1, ascii_of(cell.glyph));
    // A terminal that measures somebody's name differently must not shift what follows it.
    x_ = !look_.unicode || has_known_width(cell) ? x + 1 : -1;
    y_ = y;
  }

  const std::string& bytes() const { return bytes_; }

 private:
  void change_style(Style style) {
    std::string code = fmt::format("\x1b[0{}{}{}m", style.bold ? ";1" : "", color_code(style.ink, 30, look_.colors),
                                   color_code(style.paper, 40, look_.colors));
    if (code != style_code_) bytes_ += code;
    style_code_ = std::move(code);
    style_ = style;
  }

  Look look_;
  std::string bytes_;
  int x_ = -1;
  int y_ = -1;
  Style style_;
  std::string style_code_;
};

}  // namespace

std::string Painter::paint(Canvas frame) {
  const Rect bounds = frame.bounds();
  const bool whole = bounds != showing_.bounds();
  Pen pen(look_);
  for (int y = 0; y < bounds.height; ++y) {
    for (int x = 0; x < bounds.width; ++x) {
      if (whole || frame.at(x, y) != showing_.at(x, y)) pen.draw(x, y, frame.at(x, y));
    }
  }
  showing_ = std::move(frame);
  return pen.bytes().empty() ? "" : fmt::format("{}{}{}", begin_frame, pen.bytes(), end_frame);
}

}  // namespace topout::console
