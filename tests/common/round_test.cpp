#include "game/round.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/ledger.hpp"
#include "support/stacker.hpp"

namespace topout::game {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Optional;

// A narrow field, where tidy play soon clears a row and every clear attacks with `rows`.
Rules attacking_with(int rows) {
  Rules rules;
  rules.width = 4;
  rules.spins = Spins::none;
  rules.clear_attack = {rows, rows, rows, rows};
  rules.combo_attack = {0};
  rules.chain_attack = rules.all_clear_attack = 0;
  return rules;
}

const Engine& engine_of(const Round& round, Slot slot) { return round.contenders()[slot].engine; }

void attack_once(Round& round, Slot slot) {
  const std::int64_t before = engine_of(round, slot).state().totals.attack;
  while (engine_of(round, slot).state().totals.attack == before) {
    ASSERT_FALSE(engine_of(round, slot).over());
    round.apply(slot, testing::tidy_move(engine_of(round, slot)));
  }
}

void top_out(Round& round, Slot slot, Stamp stamp = {}) { round.apply(slot, std::vector(40, Action::drop), stamp); }

std::vector<int> incoming_of(const Round& round) {
  std::vector<int> rows;
  for (const Contender& contender : round.contenders()) rows.push_back(contender.engine.incoming());
  return rows;
}

TEST(Round, EveryoneIsDealtTheSamePieces) {
  Round round({.entrants = {{}, {}}});
  round.apply(0, std::array{Action::drop, Action::drop});
  round.apply(1, std::array{Action::hold, Action::drop});
  EXPECT_EQ(engine_of(round, 0).state().next, engine_of(round, 1).state().next);
}

TEST(Round, AnAttackIsDueAfterTheGarbageDelay) {
  Round round({.rules = attacking_with(3), .entrants = {{}, {}}});
  round.advance_to(10);
  attack_once(round, 0);
  EXPECT_THAT(engine_of(round, 1).state().garbage, ElementsAre(::testing::FieldsAre(3, ::testing::Lt(4), 40)));
}

TEST(Round, AttacksThatCrossCancel) {
  Round round({.rules = attacking_with(3), .entrants = {{}, {}}});
  attack_once(round, 0);
  attack_once(round, 1);
  EXPECT_THAT(incoming_of(round), ElementsAre(0, 0));
  EXPECT_EQ(round.ledger().cancelled, 6);
}

TEST(Round, HalfAttackCarriesTheRemainder) {
  Round round({.rules = attacking_with(1), .entrants = {{.send_percent = 50}, {}}});
  attack_once(round, 0);
  EXPECT_THAT(incoming_of(round), ElementsAre(0, 0));
  attack_once(round, 0);
  EXPECT_THAT(incoming_of(round), ElementsAre(0, 1));
  EXPECT_EQ(testing::rows_unaccounted_for(round), 0);
}

TEST(Round, BothHandicapsApply) {
  Round round({.rules = attacking_with(4), .entrants = {{.send_percent = 150}, {.receive_percent = 50}}});
  attack_once(round, 0);
  EXPECT_THAT(incoming_of(round), ElementsAre(0, 3));
}

TEST(Round, HolesStayOrChangeAsTheRulesSay) {
  Rules rules = attacking_with(20);
  rules.hole_change_percent = 0;
  Round steady({.rules = rules, .entrants = {{}, {}}});
  for (int attack = 0; attack < 4; ++attack) attack_once(steady, 0);
  const auto& packets = engine_of(steady, 1).state().garbage;
  EXPECT_EQ(std::ranges::count(packets, packets.begin()->hole, &Packet::hole), 4);

  rules.row_hole_change_percent = 100;
  Round messy({.rules = rules, .entrants = {{}, {}}});
  attack_once(messy, 0);
  EXPECT_GT(engine_of(messy, 1).state().garbage.size(), 8);
}

TEST(Targeting, EvenGoesRoundTheOpponentsAndSparesTeammates) {
  Round round({.rules = attacking_with(1), .entrants = {{.team = 1}, {}, {.team = 1}, {}}});
  for (int attack = 0; attack < 3; ++attack) attack_once(round, 0);
  EXPECT_THAT(incoming_of(round), ElementsAre(0, 2, 0, 1));
}

TEST(Targeting, TeammatesStartWithDifferentOpponents) {
  for (const std::array<int, 6> teams : {std::array{1, 1, 1, 2, 2, 2}, std::array{1, 2, 1, 2, 1, 2}}) {
    RoundSetup setup;
    for (const int team : teams) setup.entrants.push_back({team});
    const Round round(setup);
    std::set<Slot> targets;
    for (const Contender& contender : round.contenders()) targets.insert(*contender.target);
    EXPECT_EQ(targets.size(), teams.size());
  }
}

TEST(Targeting, AttackersStrikesBack) {
  Round round({.rules = attacking_with(1), .entrants = {{}, {}, {}}, .targeting = Targeting::attackers});
  attack_once(round, 0);
  EXPECT_THAT(round.contenders()[1].target, Optional(0));
  round.forfeit(0);
  EXPECT_THAT(round.contenders()[1].target, Optional(2));
}

TEST(Targeting, RandomReachesEveryOpponent) {
  std::set<Slot> targets;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const Round round({.entrants = {{}, {}, {}, {}}, .targeting = Targeting::random, .seed = {seed}});
    targets.insert(*round.contenders()[0].target);
  }
  EXPECT_THAT(targets, ElementsAre(1, 2, 3));
}

TEST(Knockout, GoesToTheAttackerWhoseGarbageRose) {
  Round round({.rules = attacking_with(4), .entrants = {{}, {}, {}}});
  attack_once(round, 0);
  round.advance_to(30);
  top_out(round, 1);
  top_out(round, 2);
  EXPECT_THAT(round.contenders()[1].knocked_out_by, Optional(0));
  EXPECT_EQ(round.contenders()[0].knockouts, 1);
}

TEST(Ranking, ASurvivorMustOutlastTheTickOfTheLastTopOut) {
  Round round({.entrants = {{}, {}, {}}});
  top_out(round, 2);
  round.advance_to(5);
  top_out(round, 0);
  EXPECT_FALSE(round.outcome());
  round.advance_to(100);
  EXPECT_EQ(round.clock(), 6);
  EXPECT_THAT(round.outcome()->winners, ElementsAre(1));
  EXPECT_THAT(round.outcome()->places, ElementsAre(2, 1, 3));
}

TEST(Ranking, ToppingOutOnOneTickIsADraw) {
  Round round({.entrants = {{}, {}}});
  round.advance_to(100'000);
  EXPECT_THAT(round.outcome()->winners, IsEmpty());
  EXPECT_THAT(round.outcome()->places, ElementsAre(1, 1));
}

TEST(Ranking, GoesByTickAndNotByArrival) {
  Round round({.entrants = {{}, {.allowance = 15}}});
  round.advance_to(20);
  top_out(round, 0);
  top_out(round, 1, Stamp{.tick = 12});
  EXPECT_THAT(round.outcome()->winners, ElementsAre(0));
}

TEST(Ranking, ATeamWinsTogetherThoughSomeToppedOut) {
  Round round({.entrants = {{.team = 1}, {.team = 2}, {.team = 1}, {.team = 2}}});
  top_out(round, 0);
  round.advance_to(1);
  round.forfeit(1);
  round.forfeit(3);
  EXPECT_THAT(round.outcome()->winners, ElementsAre(0, 2));
  EXPECT_THAT(round.outcome()->places, ElementsAre(1, 2, 1, 2));
}

TEST(Ranking, ThoseWhoForfeitTogetherDrawThoughAnotherToppedOutBefore) {
  Round round({.entrants = {{}, {}, {}}});
  top_out(round, 0);
  round.advance_to(100);
  round.forfeit(std::array<Slot, 2>{1, 2});
  EXPECT_TRUE(round.outcome()->winners.empty());
  EXPECT_THAT(round.outcome()->places, ElementsAre(3, 1, 1));
}

TEST(Ranking, OneTeamAloneIsEveryoneForThemselves) {
  Round round({.entrants = {{.team = 1}, {.team = 1}}});
  round.forfeit(0);
  EXPECT_THAT(round.outcome()->winners, ElementsAre(1));
}

TEST(Timeline, AStampCanNeitherStopNorSpeedTheClock) {
  Round round({.entrants = {{.allowance = 15}, {}}});
  round.advance_to(100);
  round.apply(0, {}, Stamp{.tick = 0});
  EXPECT_EQ(engine_of(round, 0).tick(), 85);
  round.apply(0, {}, Stamp{.tick = 5000});
  EXPECT_EQ(engine_of(round, 0).tick(), 100);
}

TEST(Timeline, ALateDropDoesNotHitTheNextPiece) {
  Round round({.entrants = {{.allowance = 15}, {}}});
  round.apply(0, std::array{Action::floor}, Stamp{.tick = 0});
  round.advance_to(60);
  round.apply(0, std::array{Action::drop}, Stamp{.tick = 29, .pieces = 0});
  EXPECT_EQ(engine_of(round, 0).state().totals.pieces, 1);
}

}  // namespace
}  // namespace topout::game
