#include "console/terminal/painter.hpp"

#include <map>

#include <gmock/gmock.h>

namespace topout::console {
namespace {

using testing::HasSubstr;

constexpr Look colorless{.colors = ColorDepth::none};

Canvas canvas_with(std::string_view text, Style style = {}) {
  Canvas canvas({4, 1});
  canvas.write(canvas.bounds(), text, style);
  return canvas;
}

Look look_in(std::map<std::string, std::string> variables) {
  return detect_look([&](const char* name) { return variables[name]; });
}

TEST(Painter, SendsOnlyWhatChanged) {
  Painter painter(colorless);
  painter.paint(canvas_with("abcd"));
  EXPECT_EQ(painter.paint(canvas_with("abcd")), "");
  EXPECT_EQ(painter.paint(canvas_with("aXYd")), "\x1b[?2026h\x1b[1;2H\x1b[0mXY\x1b[?2026l");
}

TEST(Painter, PaintsEverythingAfterForgettingOrResizing) {
  Painter painter(colorless);
  painter.paint(canvas_with("abcd"));
  painter.forget();
  EXPECT_THAT(painter.paint(canvas_with("abcd")), HasSubstr("abcd"));
  EXPECT_THAT(painter.paint(Canvas({5, 1})), HasSubstr("     "));
}

TEST(Painter, PlacesTheCursorAgainAfterACharacterOfDoubtfulWidth) {
  EXPECT_THAT(Painter(colorless).paint(canvas_with("日│")), HasSubstr("日\x1b[1;3H│"));
}

TEST(Painter, SpeaksEachDepthOfColour) {
  const Canvas canvas = canvas_with("a", {.ink = {0x010203, 45, 14}, .paper = {0x040506, 16, 0}});
  EXPECT_THAT(Painter({ColorDepth::true_color}).paint(canvas), HasSubstr("[0;38;2;1;2;3;48;2;4;5;6ma"));
  EXPECT_THAT(Painter({ColorDepth::colors_256}).paint(canvas), HasSubstr("[0;38;5;45;48;5;16ma"));
  EXPECT_THAT(Painter({ColorDepth::colors_16}).paint(canvas), HasSubstr("[0;96;40ma"));
  EXPECT_THAT(Painter({ColorDepth::none}).paint(canvas), HasSubstr("[0ma"));
}

TEST(Painter, KeepsEveryWidthInAscii) {
  EXPECT_THAT(Painter({ColorDepth::none, false}).paint(canvas_with("│日╮")), HasSubstr("|??+"));
}

TEST(Look, FollowsTheEnvironment) {
  EXPECT_EQ(look_in({{"TERM", "xterm-256color"}, {"COLORTERM", "truecolor"}, {"LANG", "en_GB.UTF-8"}}), Look{});
  EXPECT_EQ(look_in({{"TERM", "xterm"}, {"COLORTERM", "truecolor"}, {"NO_COLOR", "1"}}), colorless);
  EXPECT_EQ(look_in({{"TERM", "linux"}, {"LANG", "C.utf8"}}), (Look{ColorDepth::colors_16, true}));
  EXPECT_EQ(look_in({{"TERM", "vt100"}}), (Look{ColorDepth::none, false}));
  EXPECT_FALSE(look_in({{"TERM", "xterm"}, {"LC_ALL", "C"}, {"LANG", "en_GB.UTF-8"}}).unicode);
}

TEST(Look, AContainerGetsColourAndUnicode) {
  EXPECT_EQ(look_in({{"TERM", "xterm"}}), (Look{ColorDepth::colors_256, true}));
}

}  // namespace
}  // namespace topout::console
