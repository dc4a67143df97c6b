#include "core/field.hpp"

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::core {
namespace {

using testing::ElementsAre;

// The lowest rows, top first: # a block, G grey and : the ghost.
std::vector<std::string> picture_of(const Field& field, int rows) {
  std::vector<std::string> picture;
  for (int y = rows - 1; y >= 0; --y) {
    picture.emplace_back();
    for (int x = 0; x < field.width(); ++x) picture.back() += ".:#G"[static_cast<int>(field.at({x, y}).fill)];
  }
  return picture;
}

TEST(Field, LaysThePieceOverItsGhostAndTheStack) {
  const wire::BoardView board{.piece = wire::PieceView{game::Kind::T, 4, 2, 0, 1}, .rows = {"GGGG.LLLGG"}};
  EXPECT_THAT(picture_of(field_of(board, rules_named("modern")), 4),
              ElementsAre("....#.....", "...###....", "...:::....", "GGGG.###GG"));
}

TEST(Field, HasNoGhostWhereTheRulesHaveNone) {
  const wire::BoardView board{.piece = wire::PieceView{game::Kind::O, 4, 10, 0, 0}};
  EXPECT_THAT(picture_of(field_of(board, rules_named("classic")), 1), ElementsAre(".........."));
}

TEST(Field, LeavesClearedRowsAsAGap) {
  const wire::BoardView board{.rows = {"T.........", "LL........"}, .gap = {0, 2}};
  EXPECT_THAT(picture_of(field_of(board, rules_named("modern")), 4),
              ElementsAre("#.........", "..........", "##........", ".........."));
}

TEST(Field, ALostGameTurnsRedOrGrey) {
  wire::BoardView board{.rows = {"JG"}, .over = true};
  EXPECT_EQ(field_of(board, rules_named("classic")).at({1, 0}), (Tile{Tile::Fill::block, game::Color::red}));
  EXPECT_EQ(field_of(board, rules_named("modern")).at({0, 0}).fill, Tile::Fill::grey);
  board.ending = wire::EndingView{.reason = game::Ending::goal};
  EXPECT_EQ(field_of(board, rules_named("classic")).at({0, 0}).color, game::Color::blue);
}

TEST(Field, APreviewHasNoMargin) {
  const Field piece = field_of(game::Kind::T, rules_named("space"));
  EXPECT_THAT(picture_of(piece, piece.height()), ElementsAre("#.", "##", "#."));
}

TEST(Field, DangerCountsQueuedGarbage) {
  EXPECT_EQ(danger_percent({.rows = {"G", "G"}, .incoming = 8}, rules_named("modern")), 50);
  EXPECT_EQ(danger_percent({.rows = {"G"}, .incoming = std::numeric_limits<int>::max()}, rules_named("modern")), 100);
}

}  // namespace
}  // namespace topout::core
