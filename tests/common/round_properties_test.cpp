#include <gtest/gtest.h>

#include "game/round.hpp"
#include "random_round.hpp"
#include "support/ledger.hpp"

namespace topout::game {
namespace {

using testing::play_randomly;
using testing::random_setup;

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
