#include <gtest/gtest.h>

#include "game/round.hpp"
#include "support/ledger.hpp"
#include "support/random_rules.hpp"
#include "support/stacker.hpp"

namespace topout::game {
namespace {

RoundSetup random_setup(std::uint32_t seed, int override_percent) {
  Random random = testing::random_from(seed);
  RoundSetup setup{.rules = testing::random_rules(random, override_percent),
                   .targeting = static_cast<Targeting>(random.below(3)),
                   .seed = {seed}};
  for (int left = 1 + random.below(5); left > 0; --left) {
    setup.entrants.push_back({random.below(3), random.below(401), random.below(401), 15 * random.below(2)});
  }
  return setup;
}

void play_randomly(Round& round, std::uint32_t seed, bool tick_by_tick = false) {
  Random random = testing::random_from(seed);
  for (int turn = 0; turn < 150 && !round.outcome(); ++turn) {
    const Tick until = round.clock() + random.below(20);
    for (Tick clock = tick_by_tick ? round.clock() : until; clock <= until; ++clock) round.advance_to(clock);
    const Slot slot = random.below(round.contenders().size());
    const Engine& engine = round.contenders()[slot].engine;
    const Stamp stamp{round.clock() - random.below(20), engine.state().totals.pieces};
    round.apply(slot, testing::tidy_move(engine), stamp);
    round.apply(slot, std::array{static_cast<Action>(random.below(action_count))});
    if (random.below(500) == 0) round.forfeit(slot);
  }
}

// Plays one slot's part of the log on a bare engine.
EngineState replayed(const Round& round, Slot slot) {
  const Engine& original = round.contenders()[slot].engine;
  Engine engine(original.rules(), {.alone = round.contenders().size() == 1});
  auto deal = round.pieces().begin();
  const auto advance = [&](Tick tick) {
    for (;; engine.advance_to(tick)) {
      while (engine.state().next.size() < original.state().next.size()) engine.deal(*deal++);
      if (engine.over() || engine.tick() >= tick) return;
    }
  };
  for (const LogEntry& entry : round.log().entries()) {
    if (entry.slot != slot) continue;
    advance(entry.tick);
    if (const auto* action = std::get_if<Action>(&entry.what)) engine.apply(*action);
    if (const auto* garbage = std::get_if<Garbage>(&entry.what)) engine.queue_garbage(garbage->packet);
    if (std::holds_alternative<Forfeit>(entry.what)) engine.forfeit();
  }
  advance(original.tick());
  return engine.state();
}

TEST(RoundProperty, AnyAcceptedRulesConserveGarbageAndEnd) {
  std::int64_t risen = 0;
  for (const std::uint32_t seed : testing::seeds(60)) {
    Round round(random_setup(seed, static_cast<int>(seed % 5) * 25));
    play_randomly(round, seed);
    round.advance_to(never / 2);
    ASSERT_TRUE(round.outcome()) << "seed " << seed;
    ASSERT_EQ(testing::rows_unaccounted_for(round), 0) << "seed " << seed;
    risen += round.ledger().risen;
  }
  EXPECT_GT(risen, 100);
}

TEST(RoundProperty, TheLogPlaysTheRoundAgain) {
  for (const std::uint32_t seed : testing::seeds(20)) {
    Round round(random_setup(seed, 10));
    play_randomly(round, seed);
    for (Slot slot = 0; slot < round.contenders().size(); ++slot) {
      ASSERT_EQ(replayed(round, slot), round.contenders()[slot].engine.state()) << "seed " << seed;
    }
  }
}

TEST(RoundProperty, HowOftenTheClockIsAdvancedChangesNothing) {
  for (const std::uint32_t seed : testing::seeds(20)) {
    Round in_leaps(random_setup(seed, 10));
    Round in_steps(random_setup(seed, 10));
    play_randomly(in_leaps, seed);
    play_randomly(in_steps, seed, true);
    for (Slot slot = 0; slot < in_leaps.contenders().size(); ++slot) {
      ASSERT_EQ(in_leaps.contenders()[slot].engine.state(), in_steps.contenders()[slot].engine.state())
          << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace topout::game
