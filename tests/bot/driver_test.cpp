#include "bot/driver.hpp"

#include <gmock/gmock.h>

#include "bot/duel.hpp"
#include "bot/engines.hpp"
#include "bot/search.hpp"
#include "support/random_rules.hpp"

namespace topout::testing {
namespace {

using game::Action;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

// A driver and its engine, with a clock.
struct Cockpit {
  game::Engine engine;
  bot::Driver driver;
  std::vector<std::pair<game::Tick, Action>> actions;

  bot::Orders step_at(game::Tick tick) {
    engine.advance_to(tick);
    return driver.step(engine, engine.tick());
  }

  void play_until_locked() {
    const int locked = engine.state().totals.pieces;
    while (engine.state().totals.pieces == locked) {
      const bot::Orders orders = driver.step(engine, engine.tick());
      ASSERT_FALSE(orders.ask);
      ASSERT_GT(orders.wake, engine.tick());
      for (const Action action : orders.actions) {
        actions.emplace_back(engine.tick(), action);
        engine.apply(action);
      }
      engine.advance_to(orders.wake);
    }
  }

  void play(const std::optional<bot::Move>& move) {
    driver.answer(step_at(1).ask.value(), move);
    play_until_locked();
  }
};

const game::Rules& usual_rules() { return game::presets().front(); }
constexpr bot::Move upright_t{false, {game::Kind::T, {3, 1}, 1}};

TEST(Driver, ASlowPaceSpreadsTheActionsOverThePiecesTime) {
  Cockpit cockpit{engine_with(usual_rules(), {}, "TI"), bot::Driver({90})};
  cockpit.play(upright_t);
  EXPECT_THAT(cockpit.actions, ElementsAre(Pair(30, Action::cw), Pair(60, Action::left), Pair(90, Action::drop)));
}

TEST(Driver, AtOnceEveryActionComesOnOneTick) {
  Cockpit cockpit{engine_with(usual_rules(), {}, "ITO"), bot::Driver(bot::at_once)};
  cockpit.play(bot::Move{true, upright_t.piece});
  EXPECT_THAT(cockpit.actions,
              ElementsAre(Pair(1, Action::hold), Pair(1, Action::cw), Pair(1, Action::left), Pair(1, Action::drop)));
}

TEST(Driver, NoMoveOrAnImpossibleOneDropsThePiece) {
  for (const auto& answer : {std::optional<bot::Move>(), std::optional(bot::Move{false, {game::Kind::T, {3, 9}}})}) {
    Cockpit cockpit{engine_with(usual_rules(), {}, "TI"), bot::Driver({20})};
    cockpit.play(answer);
    EXPECT_THAT(cockpit.actions, ElementsAre(Pair(20, Action::drop)));
  }
}

TEST(Driver, AnAnswerForAPieceThatHasLockedIsIgnored) {
  Cockpit cockpit{engine_with(usual_rules(), {}, "TTI"), bot::Driver(bot::at_once)};
  const bot::Ticket stale = cockpit.step_at(1).ask.value();
  EXPECT_FALSE(cockpit.step_at(2).ask);
  cockpit.engine.apply(Action::drop);
  EXPECT_TRUE(cockpit.step_at(3).ask);
  cockpit.driver.answer(stale, std::nullopt);
  EXPECT_THAT(cockpit.step_at(4).actions, IsEmpty());
}

TEST(Driver, AnAnswerFromTheRoundBeforeIsIgnored) {
  Cockpit cockpit{engine_with(usual_rules(), {}, "TI"), bot::Driver(bot::at_once)};
  const bot::Ticket stale = cockpit.step_at(1).ask.value();
  cockpit.driver.restart();
  EXPECT_TRUE(cockpit.step_at(1).ask);
  cockpit.driver.answer(stale, upright_t);
  EXPECT_THAT(cockpit.step_at(2).actions, IsEmpty());
}

// Only a piece that has not yet fallen far can cross the tower.
struct TowerAndGravity : ::testing::Test {
  game::Rules rules{.row_ms = {20}};
  Cockpit cockpit{engine_with(rules, std::vector<std::string>(14, "..G......."), "OI"), bot::Driver({120})};
  bot::Move beyond_the_tower{false, {game::Kind::O, {0, 0}}};
};

TEST_F(TowerAndGravity, ASlowDriverSteersBeforeItIsTooLate) {
  cockpit.play(beyond_the_tower);
  EXPECT_EQ(cockpit.engine.state().board.rows().back(), "OOG.......");
}

TEST_F(TowerAndGravity, AnAnswerThatComesTooLateIsAskedForAgain) {
  const bot::Ticket first = cockpit.step_at(1).ask.value();
  cockpit.step_at(20);
  cockpit.driver.answer(first, beyond_the_tower);
  cockpit.driver.answer(cockpit.step_at(20).ask.value(), bot::Move{false, {game::Kind::O, {8, 0}}});
  cockpit.play_until_locked();
  EXPECT_EQ(cockpit.engine.state().board.rows().back(), "..G.....OO");
}

TEST(Driver, ItSleepsThroughAPauseAndForGoodAfterTheEnd) {
  const game::Rules rules{.clear_pause_ticks = 30};
  Cockpit cockpit{engine_with(rules, {"GGG....GGG"}, "IT"), bot::Driver(bot::at_once)};
  cockpit.play(std::nullopt);
  const bot::Orders paused = cockpit.step_at(2);
  EXPECT_FALSE(paused.ask);
  EXPECT_EQ(paused.wake, 31);
  EXPECT_TRUE(cockpit.step_at(31).ask);
  cockpit.engine.forfeit();
  EXPECT_EQ(cockpit.step_at(32).wake, game::never);
}

TEST(Duel, EachSideKeepsItsPaceUntilTimeRunsOut) {
  const bot::DuelResult result = bot::duel({.max_ticks = 1210}, {bot::built_in(1, 0), bot::built_in(4, 0)});
  EXPECT_TRUE(result.timed_out);
  EXPECT_EQ(result.winner, std::nullopt);
  EXPECT_EQ(result.ticks, 1210);
  EXPECT_EQ(result.totals[0].pieces, 1210 / bot::pace_of(1).ticks_per_piece);
  EXPECT_EQ(result.totals[1].pieces, 1210 / bot::pace_of(4).ticks_per_piece);
}

TEST(Duel, ACapOnPiecesHoldsBackASideThatPlaysAtOnce) {
  const bot::Duelist hasty{bot::at_once, bot::built_in(3, 0).choose};
  const bot::DuelResult result = bot::duel({.max_pps = 2, .max_ticks = 600}, {hasty, hasty});
  EXPECT_THAT(result.totals[0].pieces, ::testing::AllOf(::testing::Ge(19), ::testing::Le(22)));
}

TEST(Duel, ABotBeatsASideThatOnlyDropsInEveryPresetAndEitherSeat) {
  const bot::Duelist dropper{{30}, [](const game::Engine&) { return std::nullopt; }};
  for (const game::Rules& rules : game::presets()) {
    EXPECT_EQ(bot::duel({rules}, {bot::built_in(3, 0), dropper}).winner, 0U) << rules.preset;
    EXPECT_EQ(bot::duel({rules}, {dropper, bot::built_in(3, 0)}).winner, 1U) << rules.preset;
  }
}

// Whatever the gravity and the actions, a move that is chosen without delay is the one that is made.
TEST(Duel, UnderHouseRulesEveryChosenMoveIsMade) {
  int checked = 0;
  for (const std::uint32_t seed : seeds(30)) {
    game::Random random = random_from(seed);
    bot::DuelSetup setup{random_rules(random, 50), {seed}, random.below(4), 600};
    setup.rules.garbage_delay_ticks = setup.max_ticks + 1;
    const auto checking = [&](int level) -> bot::Duelist {
      return {bot::pace_of(level),
              [&, level, expected = std::optional<game::Board>()](const game::Engine& engine) mutable {
                if (expected) EXPECT_EQ(engine.state().board.rows(), expected->rows()) << seed;
                checked += expected ? 1 : 0;
                const bot::Move move = bot::choose(engine, level, seed).value();
                expected = engine.state().board;
                expected->place(game::shape_set(setup.rules.shapes).of(move.piece), move.piece.origin, move.piece.kind);
                expected->clear_full_rows();
                return move;
              }};
    };
    bot::duel(setup, {checking(1), checking(2 + random.below(4))});
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace topout::testing
