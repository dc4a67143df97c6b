#include "bot/search.hpp"

#include <set>

#include <gmock/gmock.h>

#include "bot/engines.hpp"
#include "bot/path.hpp"
#include "bot/solo.hpp"
#include "support/seeds.hpp"

namespace topout::testing {
namespace {

// The lowest level that looks far ahead and never slips. Those above it only search more.
constexpr int strong = 7;

game::Lock play_a_piece(game::Engine& engine, int level) {
  return lock_by(engine, bot::actions_for(engine, bot::choose(engine, level, 0).value()).value());
}

TEST(Search, ThereIsNoMoveWithoutAPiece) {
  const game::Rules rules;
  EXPECT_EQ(bot::choose(game::Engine(rules), bot::max_level, 0), std::nullopt);
}

TEST(Search, PiecesBeyondThePreviewsAndTheHolesOfQueuedGarbageChangeNothing) {
  for (const std::uint32_t seed : seeds(12)) {
    game::Random random = random_from(seed);
    const game::Rules rules{.previews = static_cast<int>(seed % 4)};
    const auto pieces = [&](int count) {
      std::string letters;
      while (std::ssize(letters) < count) letters += pick(game::kind_letters, random);
      return letters;
    };
    const std::string seen = pieces(rules.previews + 1);
    const auto move_with_secrets = [&] {
      game::Engine engine = engine_with(rules, {"GGG....GG.", "GGGG.GGGG."}, seen + pieces(6));
      engine.queue_garbage({.rows = 3, .hole = random.below(rules.width)});
      return bot::choose(engine, strong, seed);
    };
    const auto move = move_with_secrets();
    for (int again = 0; again < 3; ++again) EXPECT_EQ(move_with_secrets(), move) << seed;
  }
}

TEST(Search, AStrongLevelHoldsToSpinADouble) {
  const game::Rules rules{.previews = 2};
  game::Engine engine = engine_with(rules, {"GGGG......", "GGG...GGGG", "GGGG.GGGGG"}, "OTSZ");
  const int attack = play_a_piece(engine, strong).attack;
  EXPECT_EQ(attack + play_a_piece(engine, strong).attack, 4);
}

TEST(Search, AStrongLevelPlaysForWhatTheRulesReward) {
  const std::vector<std::string> rows = {"GGGGGG....", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."};
  for (const auto& [attacks, lines] : {std::pair{std::array{0, 1, 2, 4}, 4}, {{40, 0, 0, 0}, 1}}) {
    const game::Rules rules{.previews = 0, .clear_attack = attacks};
    game::Engine engine = engine_with(rules, rows, "I");
    EXPECT_EQ(play_a_piece(engine, strong).lines, lines);
  }
}

TEST(Search, AClearPutsOffGarbageThatWouldEndTheGame) {
  const game::Rules rules;
  std::vector<std::string> rows(15, "GGGGGGGGG.");
  rows.front() = "..GGGGGGGG";
  game::Engine engine = engine_with(rules, rows, "OSZSZS");
  engine.queue_garbage({.rows = 8});
  EXPECT_EQ(play_a_piece(engine, strong).lines, 1);
}

TEST(Search, AStrongLevelDigsOutOfDanger) {
  const game::Rules rules;
  std::vector<std::string> rows(16, "GGGGGGGGGG");
  for (std::size_t row = 0; row < rows.size(); ++row) rows[row][row / 2 * 3 % 10] = '.';
  game::Engine engine = engine_with(rules, rows, "SZOJLTI");
  for (int piece = 0; piece < 35; ++piece) {
    ASSERT_FALSE(engine.over());
    play_a_piece(engine, strong);
    engine.deal({static_cast<game::Kind>(piece % 7)});
  }
  EXPECT_LE(engine.state().board.rows().size(), 13U);
}

TEST(Search, AStrongLevelAttacksMoreThanQuadsAloneCould) {
  const game::Totals totals = play_alone({}, 1, 70, bot::built_in(strong, 0).choose);
  EXPECT_EQ(totals.pieces, 70);
  EXPECT_GT(totals.attack, 35);
}

TEST(Search, TheDefaultLevelKeepsPlayingInEveryPreset) {
  for (const game::Rules& rules : game::presets()) {
    EXPECT_EQ(play_alone(rules, 1, 80, bot::built_in(bot::default_level, 0).choose).pieces, 80) << rules.preset;
  }
}

TEST(Search, TheHighestLevelSurvivesWithoutPreviews) {
  const game::Totals totals =
      play_alone(*game::find_preset("classic"), 1, 400, bot::built_in(bot::max_level, 0).choose);
  EXPECT_EQ(totals.pieces, 400);
}

TEST(Search, ABeginnerNowAndThenMissesByOneColumn) {
  const game::Rules rules;
  const game::Engine engine = engine_with(rules, {"GGGG..GGGG", "GGGG..GGGG"}, "OI");
  std::multiset<int> columns;
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    columns.insert(bot::choose(engine, bot::min_level, seed)->piece.origin.x);
  EXPECT_THAT(columns, ::testing::Each(::testing::AnyOf(3, 4, 5)));
  EXPECT_GT(columns.count(4), 40U);
  EXPECT_LT(columns.count(4), 60U);
}

}  // namespace
}  // namespace topout::testing
