#include "console/terminal/look.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace topout::console {
namespace {

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return text.contains(word); });
}

// A container is told TERM=xterm and no locale, whatever it is run from. Every emulator in use that goes by one of
// these names has 256 colours and UTF-8.
bool is_modern(std::string_view term) { return mentions(term, {"xterm", "tmux", "256color", "alacritty", "foot"}); }

ColorDepth detect_colors(const Environment& environment) {
  const std::string term = environment("TERM");
  if (!environment("NO_COLOR").empty() || term.starts_with("vt") || term == "dumb") return ColorDepth::none;
  if (mentions(environment("COLORTERM"), {"truecolor", "24bit"})) return ColorDepth::true_color;
  return is_modern(term) ? ColorDepth::colors_256 : ColorDepth::colors_16;
}

bool detect_unicode(const Environment& environment) {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = environment(name);
    if (!locale.empty()) return mentions(locale, {"UTF-8", "utf-8", "UTF8", "utf8"});
  }
  return is_modern(environment("TERM"));
}

}  // namespace

Look detect_look(const Environment& environment) { return {detect_colors(environment), detect_unicode(environment)}; }

}  // namespace topout::console
