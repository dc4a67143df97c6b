#include <gtest/gtest.h>

#include "game/engine.hpp"
#include "support/random_rules.hpp"
#include "support/stacker.hpp"
#include "wire/codec.hpp"

namespace topout::game {
namespace {

// An engine under random play, with the totals that the properties compare.
struct RandomGame {
  RandomGame(const Rules& rules, std::uint32_t seed, bool tick_by_tick = false)
      : engine(rules), random(testing::random_from(seed)), short_steps(tick_by_tick) {
    note({});
  }

  void play_a_turn() {
    const int choice = random.below(100);
    if (choice < 35) {
      for (const Action action : testing::tidy_move(engine)) note(engine.apply(action));
    } else if (choice < 70) {
      note(engine.apply(static_cast<Action>(random.below(action_count))));
    } else if (choice < 95) {
      const Tick until = engine.tick() + random.below(random.chance(10) ? 2000 : 40);
      while (engine.tick() < until && !engine.over()) note(engine.advance_to(short_steps ? engine.tick() + 1 : until));
    } else if (const Packet packet{1 + random.below(4), random.below(engine.rules().width), engine.tick() + 30};
               engine.queue_garbage(packet)) {
      rows_queued += packet.rows;
    }
  }

  void play_to_the_end() {
    for (int turn = 0; turn < 300 && !engine.over(); ++turn) play_a_turn();
  }

  void note(const std::optional<Lock>& lock) {
    if (lock) locks.push_back(*lock);
    while (!engine.state().next.full()) engine.deal({static_cast<Kind>(random.below(kind_count))});
  }

  Engine engine;
  Random random;
  bool short_steps;
  std::vector<Lock> locks;
  int rows_queued = 0;
};

// Half of the seeds play a preset, and the rest house rules.
Rules rules_for(std::uint32_t seed) {
  Random random = testing::random_from(seed);
  return testing::random_rules(random, seed % 2 == 0 ? 0 : 30);
}

int cells_on(const Board& board) {
  int cells = 0;
  for (const std::string& row : board.rows()) cells += static_cast<int>(std::ssize(row) - std::ranges::count(row, '.'));
  return cells;
}

TEST(EngineProperty, CellsAreConserved) {
  int lines = 0;
  for (const std::uint32_t seed : testing::seeds(40)) {
    Rules rules = rules_for(seed);
    // Low enough that no cell is thrown away above the field before the game ends.
    rules.height = max_height;
    rules.visible_rows = std::min(rules.visible_rows, 20);
    rules.garbage_cap = std::min(rules.garbage_cap, 4);
    RandomGame game(rules, seed);
    for (int turn = 0; turn < 300 && game.engine.state().board.rows().size() < 20; ++turn) {
      int expected = 0;
      for (const Lock& lock : game.locks) expected += 4 + lock.risen * (rules.width - 1) - lock.lines * rules.width;
      ASSERT_EQ(cells_on(game.engine.state().board), expected) << "seed " << seed;
      game.play_a_turn();
    }
    lines += game.engine.state().totals.lines;
  }
  EXPECT_GT(lines, 50);
}

TEST(EngineProperty, GarbageIsCancelledRisesOrWaits) {
  int cancelled = 0;
  for (const std::uint32_t seed : testing::seeds(40)) {
    const Rules rules = rules_for(seed);
    RandomGame game(rules, seed);
    game.play_to_the_end();
    int accounted = game.engine.incoming();
    for (const Lock& lock : game.locks) {
      accounted += lock.attack - lock.sent + lock.risen;
      cancelled += lock.attack - lock.sent;
    }
    ASSERT_EQ(accounted, game.rows_queued) << "seed " << seed;
  }
  EXPECT_GT(cancelled, 0);
}

TEST(EngineProperty, ACopyGivenTheSameInputsPlaysTheSameGame) {
  for (const std::uint32_t seed : testing::seeds(20)) {
    const Rules rules = rules_for(seed);
    RandomGame game(rules, seed);
    for (int turn = 0; turn < 20; ++turn) game.play_a_turn();
    RandomGame copy = game;
    game.play_to_the_end();
    copy.play_to_the_end();
    ASSERT_EQ(game.engine.state(), copy.engine.state()) << "seed " << seed;
    ASSERT_EQ(game.locks, copy.locks) << "seed " << seed;
  }
}

TEST(EngineProperty, AnEngineRestoredFromTheWireAtAnyMomentPlaysOnIdentically) {
  for (const std::uint32_t seed : testing::seeds(12)) {
    const Rules rules = rules_for(seed);
    RandomGame unbroken(rules, seed);
    RandomGame restored(rules, seed);
    for (int turn = 0; turn < 150 && !unbroken.engine.over(); ++turn) {
      const std::string text = wire::encode(wire::EngineUpdate{wire::patch_of(wire::exact_view_of(restored.engine))});
      const auto update = std::get<wire::EngineUpdate>(**wire::decode_server_message(text));
      restored.engine = Engine(rules, {}, wire::state_from(update.values, rules).value());
      unbroken.play_a_turn();
      restored.play_a_turn();
      ASSERT_EQ(restored.engine.state(), unbroken.engine.state()) << "seed " << seed;
    }
  }
}

TEST(EngineProperty, OneLongAdvanceEqualsManyShortOnes) {
  for (const std::uint32_t seed : testing::seeds(30)) {
    const Rules rules = rules_for(seed);
    RandomGame in_leaps(rules, seed);
    RandomGame in_steps(rules, seed, true);
    in_leaps.play_to_the_end();
    in_steps.play_to_the_end();
    ASSERT_EQ(in_leaps.engine.state(), in_steps.engine.state()) << "seed " << seed;
    ASSERT_EQ(in_leaps.locks, in_steps.locks) << "seed " << seed;
  }
}

}  // namespace
}  // namespace topout::game
