#include "console/terminal/canvas.hpp"

#include <gmock/gmock.h>

#include "console/screens/widgets.hpp"

namespace topout::console {
namespace {

using testing::ElementsAre;

std::string written(std::string_view text, int width, Align align = Align::left) {
  Canvas canvas({width + 1, 1});
  canvas.put(width, 0, U'|');
  canvas.write({0, 0, width, 1}, text, {}, align);
  return canvas.row_text(0);
}

TEST(Canvas, MeasuresInCellsSoThatBordersStay) {
  EXPECT_EQ(written("日本", 6), "日本  |");
  EXPECT_EQ(written("日本", 6, Align::right), "  日本|");
  EXPECT_EQ(written("e\u0301", 3, Align::center), " e\u0301 |");
}

TEST(Canvas, CutsLongTextBetweenCharacters) {
  EXPECT_EQ(written("abcdef", 4), "abc…|");
  EXPECT_EQ(written("日本語", 4), "日… |");
  EXPECT_EQ(written("日", 1), "…|");
}

TEST(Canvas, HoldsNoControlCharacters) {
  const std::string override_direction{'\xe2', '\x80', '\xae'};
  EXPECT_EQ(written("a\x1b[2J\n\u009b" + override_direction + "\xff", 9), "a\ufffd[2J\ufffd\ufffd\ufffd\ufffd|");
}

TEST(Canvas, AWideCharacterThatLosesOneHalfLosesBoth) {
  Canvas canvas({4, 1});
  canvas.write(canvas.bounds(), "日本");
  canvas.write({1, 0, 2, 1}, "ab");
  EXPECT_EQ(canvas.row_text(0), " ab");
}

TEST(Canvas, IgnoresWhatFallsOutside) {
  Canvas canvas({3, 1});
  canvas.write({-1, 0, 10, 1}, "日a本");
  canvas.fill({-5, 1, 20, 20}, U'x');
  EXPECT_EQ(canvas.row_text(0), " a");
}

TEST(Wrapping, BreaksAtSpacesThenHyphensThenAnywhere) {
  EXPECT_THAT(wrapped("Back-to-back T-spin double", 8), ElementsAre("Back-to-", "back T-", "spin", "double"));
  EXPECT_THAT(wrapped("日本語", 5), ElementsAre("日本", "語"));
  EXPECT_THAT(wrapped("ab", 0), ElementsAre("a", "b"));
}

}  // namespace
}  // namespace topout::console
