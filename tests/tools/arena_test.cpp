#include "tools/bots/arena.hpp"

#include <gmock/gmock.h>

namespace topout::tools {
namespace {

using ::testing::HasSubstr;

Tally tally_of(int wins, int losses, int draws = 0) { return {{{{"ada", wins}, {"bob", losses}}}, draws}; }

// In a low field with much garbage, rounds are short.
ArenaPlan short_rounds(int first_level, int second_level) {
  return {.bots = {first_level, second_level},
          .rules = {.visible_rows = 6, .clear_attack = {3, 4, 5, 6}},
          .rounds = 4,
          .jobs = 1};
}

// Nobody can steer, so both stack the same pieces in the middle, and the faster bot loses.
ArenaPlan race_to_the_top(int first_level, int second_level) {
  return {.bots = {first_level, second_level}, .rules = {.actions = {game::Action::drop}}, .rounds = 4, .jobs = 1};
}

Tally played(const ArenaPlan& plan, const Timing& timing = {}) {
  return play_arena(plan, timing, {}, [](const Tally&) {});
}

double pieces_a_second(const Tally& tally, std::size_t side) {
  return static_cast<double>(tally.sides[side].pieces * game::ticks_per_second) / static_cast<double>(tally.ticks);
}

TEST(Arena, ASeedGivesOneResultHoweverManyRoundsRunAtOnce) {
  ArenaPlan plan = short_rounds(2, 1);
  const Tally first = played(plan);
  EXPECT_EQ(first.rounds(), 4);
  plan.jobs = 3;
  EXPECT_EQ(played(plan), first);
  ++plan.seed;
  EXPECT_NE(played(plan), first);
}

TEST(Arena, EachBotKeepsItsOwnFiguresWhenTheSeatsAreSwapped) {
  const Tally tally = played(race_to_the_top(1, 4));
  EXPECT_EQ(tally.sides[0].name, "Level 1 bot");
  EXPECT_EQ(tally.sides[0].wins, 4);
  EXPECT_GT(pieces_a_second(tally, 1), 1.4 * pieces_a_second(tally, 0));
}

TEST(Arena, BothBotsPlayAtThePaceGivenUnlessTheCapIsLower) {
  ArenaPlan plan = race_to_the_top(1, 2);
  const Tally paced = played(plan, {.pps = 10});
  plan.max_pps = 4;
  const Tally capped = played(plan, {.pps = 10});
  EXPECT_EQ(paced.draws, 4);
  for (const std::size_t side : {0U, 1U}) {
    EXPECT_NEAR(pieces_a_second(paced, side), 10, 1);
    EXPECT_NEAR(pieces_a_second(capped, side), 4, 1);
  }
}

TEST(Arena, AnUnfinishedRoundIsNotCounted) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(play_arena(short_rounds(1, 1), {}, stop, [](const Tally&) {}).rounds(), 0);
}

TEST(Tally, TheIntervalIsWilsonsAndADrawIsHalfAWin) {
  const WinRate rate = win_rate(tally_of(70, 20, 10));
  EXPECT_DOUBLE_EQ(rate.rate, 0.75);
  EXPECT_NEAR(rate.low, 0.6570, 1e-4);
  EXPECT_NEAR(rate.high, 0.8245, 1e-4);
  EXPECT_NEAR(win_rate(tally_of(10, 0)).low, 0.7225, 1e-4);
  EXPECT_NEAR(win_rate(tally_of(0, 10)).high, 0.2775, 1e-4);
}

TEST(Tally, TheReportCallsAWinnerOnlyIfTheIntervalDoes) {
  EXPECT_THAT(report_of(tally_of(60, 39)), HasSubstr("A is stronger"));
  EXPECT_THAT(report_of(tally_of(39, 60)), HasSubstr("B is stronger"));
  Tally tally = tally_of(6, 3, 1);
  tally.ticks = 6000;
  tally.sides = {{{"象棋", 6, 200, 150, 2}, {"Level 3 bot", 3, 80, 0}}};
  EXPECT_EQ(report_of(tally), R"(                 WINS  ATTACK A PIECE  PIECES A SECOND
A  象棋             6            0.75             2.00
B  Level 3 bot      3            0.00             0.80

10 rounds, 1 draw. A's win rate is 65.0% (95% confidence interval: 35.4% to 86.3%).
That is too close to call.
A asked for a place out of reach for 2 of 200 pieces, and got the nearest.
)");
}

}  // namespace
}  // namespace topout::tools
