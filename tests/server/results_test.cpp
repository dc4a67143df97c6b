// What a room gives the store, and what it says meanwhile.
#include "club.hpp"
#include "files/replay_check.hpp"

namespace topout::room {
namespace {

struct Storing : ::testing::Test {
  void finish_a_duel(std::string_view settings = "{}") {
    club.runs_errands = false;
    ada = &club.seat("ada", settings);
    bob = &club.join({.name = "bob", .password = "sesame"});
    club.start(*ada, *bob);
    club.top_out(*bob);
  }
  void answer(Receipt receipt) {
    receipt.round = club.unstored.front().id;
    club.room.hear(receipt, club.now);
    club.pass(Ticks{5});
  }

  Club club;
  Viewer* ada = nullptr;
  Viewer* bob = nullptr;
};

TEST_F(Storing, AResultWaitsUntilItsRoundIsStored) {
  finish_a_duel();
  EXPECT_THAT(ada->results, IsEmpty());
  EXPECT_FALSE(club.watch().room.result);
  answer({.replay = "abc"});
  club.pass(5s);
  ASSERT_EQ(ada->results.size(), 1);
  EXPECT_EQ(ada->results[0].replay, "abc");

  ASSERT_EQ(club.unstored.size(), 1);
  const FinishedRound& round = club.unstored.front();
  EXPECT_TRUE(round.listed);
  EXPECT_EQ(round.summary.headline, "ada wins the match");
  EXPECT_EQ(files::verify(*round.replay), std::nullopt);
}

TEST_F(Storing, ASlowDiskDelaysAResultByASecondAtMost) {
  finish_a_duel();
  club.pass(1s);
  ASSERT_EQ(ada->results.size(), 1);
  EXPECT_EQ(ada->results[0].replay, std::nullopt);
  answer({.replay = "abc"});
  EXPECT_EQ(ada->results.size(), 1);
  EXPECT_EQ(ada->room.result->replay, "abc");
}

TEST_F(Storing, PlayersAreToldOfARoundThatWasNotStored) {
  finish_a_duel();
  answer({.problem = "the disk is full"});
  EXPECT_EQ(bob->results.at(0).replay, std::nullopt);
  EXPECT_THAT(bob->take_codes(), ElementsAre("not_stored"));
}

TEST_F(Storing, AWinnerWhoLeavesMeanwhileHasStillWon) {
  finish_a_duel();
  club.send(*ada, wire::Leave{});
  answer({.replay = "abc"});
  ASSERT_EQ(bob->results.size(), 1);
  EXPECT_THAT(bob->results[0].winners, ElementsAre(0));
}

TEST_F(Storing, AnUnlistedRoomsRoundIsNotListed) {
  finish_a_duel(R"({"listed":false})");
  EXPECT_FALSE(club.unstored.at(0).listed);
}

TEST_F(Storing, ALockedRoomsRoundIsNotListed) {
  finish_a_duel(R"({"password":"sesame"})");
  EXPECT_FALSE(club.unstored.at(0).listed);
}

TEST_F(Storing, NewRulesAndAPasswordAtOnceRemoveThoseWhoPlayedTheLastMatch) {
  finish_a_duel();
  club.pass(1s);
  club.configure(*ada, R"({"rules":"space","password":"other"})");
  EXPECT_TRUE(bob->closed);
  EXPECT_EQ(ada->room.players.size(), 1);
}

TEST_F(Storing, ShuttingDownGivesTheResultThatWasWaiting) {
  finish_a_duel();
  club.room.shut_down();
  EXPECT_EQ(ada->results.size(), 1);
}

TEST_F(Storing, ARoundWithNoActionsOrThatAShutdownCutShortIsNotStored) {
  club.runs_errands = false;
  Viewer& cy = club.seat("cy");
  Viewer& dee = club.seat("dee");
  club.start(cy, dee);
  club.pass(10min);
  EXPECT_EQ(cy.results.size(), 1);
  club.start(cy, dee);
  club.play(cy, {game::Action::drop});
  club.room.shut_down();
  club.drop(cy);
  EXPECT_THAT(club.unstored, IsEmpty());
}

}  // namespace
}  // namespace topout::room
