#include "tools/bots/tbp_position.hpp"

#include <gmock/gmock.h>

#include "bot/path.hpp"
#include "game/dealer.hpp"
#include "support/seeds.hpp"

namespace topout::tools::tbp {
namespace {

using game::Kind;
using ::testing::Optional;
using ::testing::UnorderedElementsAreArray;

game::Cells cells_at(Kind kind, Orientation orientation) {
  return bot::cells_of({}, piece_at({kind, orientation, 4, 9}));
}

Location location_of(const game::Piece& piece) {
  const auto orientation = static_cast<Orientation>(piece.orientation);
  const game::Point offset = piece_at({piece.kind, orientation}).origin;
  return {piece.kind, orientation, piece.origin.x - offset.x, piece.origin.y - offset.y};
}

TEST(TbpLocation, TheCentresAreThoseOfTheSpecification) {
  using enum Orientation;
  EXPECT_EQ(cells_at(Kind::O, north), (game::Cells{{{4, 9}, {5, 9}, {4, 10}, {5, 10}}}));
  EXPECT_EQ(cells_at(Kind::O, east), (game::Cells{{{4, 8}, {5, 8}, {4, 9}, {5, 9}}}));
  EXPECT_EQ(cells_at(Kind::O, south), (game::Cells{{{3, 8}, {4, 8}, {3, 9}, {4, 9}}}));
  EXPECT_EQ(cells_at(Kind::O, west), (game::Cells{{{3, 9}, {4, 9}, {3, 10}, {4, 10}}}));
  EXPECT_EQ(cells_at(Kind::I, north), (game::Cells{{{3, 9}, {4, 9}, {5, 9}, {6, 9}}}));
  EXPECT_EQ(cells_at(Kind::I, east), (game::Cells{{{4, 7}, {4, 8}, {4, 9}, {4, 10}}}));
  EXPECT_EQ(cells_at(Kind::I, south), (game::Cells{{{2, 9}, {3, 9}, {4, 9}, {5, 9}}}));
  EXPECT_EQ(cells_at(Kind::I, west), (game::Cells{{{4, 8}, {4, 9}, {4, 10}, {4, 11}}}));
  EXPECT_EQ(cells_at(Kind::T, east), (game::Cells{{{4, 8}, {4, 9}, {5, 9}, {4, 10}}}));
  EXPECT_EQ(cells_at(Kind::J, west), (game::Cells{{{3, 8}, {4, 8}, {4, 9}, {4, 10}}}));
}

TEST(TbpRules, OnlyRulesThatABotAssumesAreOffered) {
  EXPECT_EQ(obstacle_in(*game::find_preset("modern")), std::nullopt);
  EXPECT_EQ(obstacle_in(*game::find_preset("league")), std::nullopt);
  EXPECT_EQ(obstacle_in({.dealing = game::Dealing::uniform, .previews = 1}), std::nullopt);
  EXPECT_EQ(obstacle_in(*game::find_preset("classic")), "`pivot` shapes");
  EXPECT_EQ(obstacle_in(*game::find_preset("space")), "a field 14 columns wide");
  EXPECT_EQ(obstacle_in({.visible_rows = 12}), "a field of 12 rows");
  EXPECT_EQ(obstacle_in({.kicks = game::Kicks::none}), "turns without kicks");
  using enum game::Action;
  EXPECT_EQ(obstacle_in({.actions = {left, right, cw, ccw, drop}}), "play without `hold`");
}

std::vector<Kind> rest_of_bag(game::Dealer& dealer, std::size_t shown) {
  std::vector<Kind> rest;
  for (std::size_t place = shown; rest.empty() || place % game::kind_count != 0; ++place) {
    rest.push_back(dealer.at(place).kind);
  }
  return rest;
}

// One of the lowest few, so that rows are cleared. The protocol cannot say to hold for a piece of the same kind.
bot::Move low_move(const game::Engine& engine, game::Random& random) {
  std::vector<bot::Move> moves = bot::reachable_moves(engine);
  std::erase_if(moves,
                [&](const bot::Move& move) { return move.hold && move.piece.kind == engine.state().piece->kind; });
  std::ranges::sort(moves, {}, [](const bot::Move& move) { return bot::cells_of({}, move.piece).back().y; });
  return moves[random.below(std::min<std::size_t>(moves.size(), 3))];
}

TEST(TbpPosition, ABotThatFollowsItsMovesAndCountsTheBagKnowsTheRealGame) {
  int lines = 0;
  for (const std::uint32_t seed : testing::seeds(8)) {
    SCOPED_TRACE(seed);
    game::Random random = testing::random_from(seed);
    const game::Rules rules{.previews = 1 + static_cast<int>(seed % game::max_previews)};
    game::Dealer dealer(rules, random);
    game::Engine engine(rules);
    std::size_t dealt = 0;
    while (!engine.state().next.full()) engine.deal(dealer.at(dealt++));
    PieceCounter counter;
    for (int piece = 0; piece < 40; ++piece) {
      const Position position = position_of(engine);
      ASSERT_EQ(position.queue.size(), 1 + rules.previews);
      const std::size_t shown = dealt - engine.state().next.size() + position.queue.size() - 1;
      ASSERT_THAT(counter.count(engine).bag, Optional(UnorderedElementsAreArray(rest_of_bag(dealer, shown))));

      const bot::Move move = low_move(engine, random);
      const Move told{location_of(move.piece), std::string(wire::name_of(move.spin))};
      ASSERT_EQ(fault_in(told.location, position), std::nullopt);
      const auto actions = bot::actions_for(engine, move);
      for (const game::Action action : *actions) engine.apply(action);
      if (engine.over()) break;
      while (!engine.state().next.full()) engine.deal(dealer.at(dealt++));
      const auto pieces = new_pieces(after(position, told), position_of(engine));
      ASSERT_TRUE(pieces);
      ASSERT_EQ(pieces->size(), move.hold && !position.hold ? 2 : 1);
    }
    lines += engine.state().totals.lines;
  }
  EXPECT_GT(lines, 0);
}

}  // namespace
}  // namespace topout::tools::tbp
