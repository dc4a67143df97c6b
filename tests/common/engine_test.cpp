// What the scenario files cannot show: reasons, playing alone, and when an engine next changes.
#include "game/engine.hpp"

#include <gmock/gmock.h>

namespace topout::game {
namespace {

using ::testing::ElementsAre;

Engine engine_with(const Rules& rules, const std::vector<std::string>& rows, std::string_view queue, Mode mode = {}) {
  Engine engine(rules, mode, {*Board::from_rows(rules.width, rules.height, rows)});
  for (const char letter : queue) engine.deal({*kind_of(letter)});
  return engine;
}

const Rules& modern() { return presets().front(); }

std::vector<std::string> tower(std::size_t height, const std::string& row) { return {height, row}; }

TEST(Ending, APieceThatCannotSpawnIsABlockOut) {
  const Engine engine = engine_with(modern(), tower(21, "....G....."), "T");
  EXPECT_EQ(engine.state().end, (End{Ending::block_out, 0}));
  EXPECT_FALSE(engine.state().piece);
}

TEST(Ending, LockingWhollyAboveTheFieldIsALockOut) {
  Engine engine = engine_with(modern(), tower(20, "GGGGGGGGG."), "TT");
  engine.apply(Action::left_wall);
  engine.apply(Action::drop);
  EXPECT_EQ(engine.state().end->reason, Ending::lock_out);
}

TEST(Ending, GarbageCanPushTheStackOut) {
  Engine engine = engine_with(modern(), tower(39, "G........."), "TT");
  engine.queue_garbage({.rows = 2, .hole = 0, .due = 0});
  EXPECT_EQ(engine.apply(Action::drop)->risen, 2);
  EXPECT_EQ(engine.state().end->reason, Ending::pushed_out);
}

TEST(Ending, FillingTheGateEndsSpace) {
  Engine engine = engine_with(*find_preset("space"), tower(23, "......G......."), "OO");
  engine.apply(Action::down);
  EXPECT_TRUE(engine.apply(Action::down));
  EXPECT_EQ(engine.state().end->reason, Ending::gate_filled);
}

TEST(Cap, TheNextPieceWaitsOnlyForAPlayerWhoIsTooFast) {
  Engine engine = engine_with(modern(), {}, "IOTL", {.max_pps = 2});
  engine.advance_to(10);
  engine.apply(Action::drop);
  engine.advance_to(29);
  EXPECT_FALSE(engine.state().piece);
  engine.advance_to(30);
  EXPECT_TRUE(engine.state().piece);
  engine.advance_to(100);
  engine.apply(Action::drop);
  EXPECT_TRUE(engine.state().piece);
  engine.apply(Action::drop);
  EXPECT_EQ(engine.next_change(), 130) << "Slow play saves nothing up.";
}

TEST(Alone, ReachingTheGoalEndsTheGame) {
  Engine engine = engine_with(modern(), {"GGG....GGG"}, "IT", {.alone = true, .goal_lines = 1});
  engine.advance_to(10);
  engine.apply(Action::drop);
  EXPECT_EQ(engine.state().end, (End{Ending::goal, 10}));
}

TEST(Alone, SpeedRisesEveryTenLinesAndNotWithTime) {
  Engine engine = engine_with(modern(), tower(12, "GGGG..GGGG"), "", {.alone = true});
  engine.advance_to(90 * ticks_per_second);
  std::vector<int> levels;
  for (int piece = 0; piece < 5; ++piece) {
    engine.deal({Kind::O});
    engine.apply(Action::drop);
    levels.push_back(engine.level());
  }
  EXPECT_THAT(levels, ElementsAre(1, 1, 1, 1, 2));
}

TEST(Time, AnEngineSaysWhenItWillNextChange) {
  Engine engine = engine_with(modern(), {}, "");
  EXPECT_EQ(engine.next_change(), never);
  engine.deal({Kind::T});
  EXPECT_EQ(engine.next_change(), 60);
  engine.apply(Action::floor);
  EXPECT_EQ(engine.next_change(), 30);
  EXPECT_EQ(engine.advance_to(1000)->tick, 29);
}

TEST(Time, SpeedRisesWhileNoPieceIsInPlay) {
  Engine engine(modern());
  engine.advance_to(65 * ticks_per_second);
  EXPECT_EQ(engine.level(), 3);
  engine.deal({Kind::T});
  EXPECT_EQ(engine.next_change(), engine.tick() + 38) << "A row takes 618 ms.";
}

TEST(Pause, ClearedRowsAreAGapUntilTheNextSpawn) {
  Engine engine = engine_with(*find_preset("space"), {"GGGGGG..GGGGGG"}, "OT");
  while (!engine.apply(Action::down)) continue;
  EXPECT_EQ(engine.state().gap, 1);
  engine.advance_to(30);
  EXPECT_EQ(engine.state().gap, 0);
  EXPECT_EQ(engine.state().piece->kind, Kind::T);
}

}  // namespace
}  // namespace topout::game
