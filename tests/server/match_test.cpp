#include "server/club.hpp"
#include "support/stacker.hpp"

namespace topout::room {
namespace {

TEST(Starting, NeedsTwoReadyPlayersAndThreeSeconds) {
  Club club;
  Viewer& ada = club.seat("ada");
  club.start(ada);
  EXPECT_EQ(ada.room.phase, Phase::waiting);
  club.send(club.seat("bob"), wire::Ready{});
  EXPECT_EQ(ada.room.phase, Phase::countdown);
  EXPECT_EQ(ada.room.starts_in_ms, 3000);
  club.play(ada, {game::Action::drop});
  club.pass(3s);
  EXPECT_EQ(ada.room.phase, Phase::playing);
  EXPECT_EQ(ada.board().ack, club.seq);
  EXPECT_EQ(ada.board().pieces, 0);
}

TEST(Starting, NeverNeedsTheHost) {
  Club club;
  Viewer& host = club.seat("host");
  Viewer& ada = club.seat("ada");
  club.start(ada, club.seat("bob"));
  club.pass(16s);
  EXPECT_EQ(ada.room.phase, Phase::waiting);
  club.pass(1s);
  EXPECT_EQ(ada.room.phase, Phase::countdown);
  EXPECT_EQ(ada.room.roster.size(), 2);
  club.play(host, {game::Action::drop});
  EXPECT_THAT(host.take_codes(), ElementsAre("not_allowed"));
}

TEST(Starting, SomeoneWhoKeepsOthersWaitingBecomesASpectator) {
  Club club;
  Viewer& idler = club.seat("idler");
  Viewer& ada = club.seat("ada");
  club.pass(10min);
  club.send(ada, wire::Ready{});
  club.pass(119s);
  EXPECT_TRUE(idler.me.seat);
  club.pass(2s);
  EXPECT_FALSE(idler.me.seat);
  EXPECT_THAT(idler.take_codes(), ElementsAre("idle_soon", "idle"));
  EXPECT_EQ(ada.room.host, ada.me.seat);
}

TEST(Starting, NobodyIsIdleWhileTheHostSetsUp) {
  Club club;
  Viewer& host = club.seat("host");
  const Viewer& patient = club.seat("patient");
  club.send(club.seat("eager"), wire::Ready{});
  for (int minute = 0; minute < 5; ++minute, club.pass(1min)) club.send(host, wire::Assign{"patient", 1});
  EXPECT_EQ(patient.room.players.size(), 3);
}

TEST(Match, NobodyWhoHasLeftWins) {
  Club club;
  const Viewer& guest = club.watch();
  Viewer& ada = club.seat("ada", R"({"first_to":3})");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.top_out(bob);
  for (Viewer* leaver : {&bob, &ada}) club.send(*leaver, wire::Leave{});
  club.pass(10s);
  EXPECT_THAT(guest.results.back().winners, IsEmpty());
  EXPECT_TRUE(guest.results.back().final);
  EXPECT_EQ(club.seat("cy").me.seat, 0) << "New settings clear the boards";
}

TEST(Match, ANewcomerInheritsNobodysBoard) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.top_out(bob);
  club.send(ada, wire::Leave{});
  const Viewer& cy = club.seat("cy");
  EXPECT_FALSE(cy.boards.contains(*cy.me.seat));
}

TEST(Match, RoundsFollowByThemselvesUntilSomeoneHasEnough) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"first_to":2})");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  for (Viewer* loser : {&bob, &ada, &bob}) {
    club.top_out(*loser);
    club.pass(6s);
  }
  const auto headline = [](const char* text) { return ::testing::Field(&wire::Result::headline, text); };
  EXPECT_THAT(ada.results, ElementsAre(headline("ada wins the round"), headline("bob wins the round"),
                                       headline("ada wins the match")));
  EXPECT_EQ(ada.player("ada").wins, 2);
  EXPECT_FALSE(ada.player("ada").ready);
  EXPECT_EQ(ada.room.phase, Phase::waiting);

  club.start(ada, bob);
  EXPECT_EQ(ada.room.phase, Phase::playing);
  EXPECT_EQ(ada.player("ada").wins, 0);
}

TEST(Match, ADrawIsPlayedAgainButTheThirdInARowEndsIt) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  for (const bool last : {false, false, true}) {
    club.room.receive(ada, wire::encode(wire::Input{++club.seq, std::vector(40, game::Action::drop)}), club.now);
    club.top_out(bob);
    EXPECT_THAT(ada.results.back().winners, IsEmpty());
    EXPECT_EQ(ada.results.back().final, last);
    club.pass(6s);
  }
}

TEST(Match, ARoundWithNoActionsEndsIt) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"first_to":5,"rules":{"row_ms":[1]}})");
  club.start(ada, club.seat("bob"));
  club.pass(2min);
  EXPECT_THAT(ada.results, ElementsAre(::testing::Field(&wire::Result::final, true)));
}

TEST(Match, LeavingForfeitsInAnyPhaseAndTheResultComesOnce) {
  for (const std::chrono::seconds moment : {1s, 4s}) {
    Club club;
    Viewer& ada = club.seat("ada", R"({"first_to":3})");
    Viewer& bob = club.seat("bob");
    club.start(ada, bob);
    club.top_out(ada);
    club.pass(moment);
    club.send(bob, wire::Leave{});
    club.drop(bob);
    club.pass(1min);
    ASSERT_EQ(ada.results.size(), 2);
    EXPECT_EQ(ada.results[1].headline, "ada wins the match");
    EXPECT_EQ(ada.results[1].standings[1].ending->reason, game::Ending::forfeit);
  }
}

TEST(Match, ALatePlayerWaitsInASeatThatNoBoardHas) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"seats":3})");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob, club.seat("cy"));
  club.send(bob, wire::Leave{});
  const Viewer& late = club.seat("late");
  EXPECT_EQ(late.me.seat, 3);
  EXPECT_THAT(late.boards, ElementsAre(::testing::Key(0), ::testing::Key(1), ::testing::Key(2)));
}

TEST(Match, ATeamWinsTogether) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"teams":2})");
  Viewer& bob = club.seat("bob");
  Viewer& cy = club.seat("cy");
  Viewer& di = club.seat("di");
  club.start(ada, bob, cy, di);
  for (Viewer* loser : {&bob, &ada, &di}) club.top_out(*loser);
  EXPECT_THAT(ada.results.at(0).winners, ElementsAre(0, 2));
  EXPECT_EQ(ada.results[0].headline, "Team 1 wins the match");
}

TEST(Solo, APauseStopsTheClockAndARestartBeginsAgain) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"seats":1})");
  club.start(ada);
  club.send(ada, wire::Pause{true});
  club.play(ada, {game::Action::drop});
  club.pass(1h);
  club.send(ada, wire::Pause{false});
  EXPECT_EQ(ada.tick, 5);
  EXPECT_EQ(ada.board().pieces, 0);

  club.play(ada, {game::Action::drop});
  club.send(ada, wire::Restart{});
  club.send(ada, wire::Restart{});
  EXPECT_EQ(ada.room.phase, Phase::countdown);
  EXPECT_EQ(ada.results.size(), 1);
  EXPECT_EQ(ada.board().pieces, 0);
}

TEST(Solo, ASprintEndsAtFortyLinesWithItsTime) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"seats":1,"mode":"sprint","rules":{"width":4,"visible_rows":36}})");
  club.start(ada);
  while (ada.results.empty()) club.play(ada, testing::tidy_move(club.room.match()->round().contenders()[0].engine));
  EXPECT_THAT(ada.results[0].winners, ElementsAre(0));
  EXPECT_THAT(ada.results[0].headline, ::testing::MatchesRegex("40 lines in 0:0[0-9]\\.[0-9]{3}"));
}

TEST(Solo, NobodyPausesAVersusRound) {
  Club club;
  Viewer& ada = club.seat("ada");
  club.start(ada, club.seat("bob"));
  club.send(ada, wire::Pause{});
  club.send(ada, wire::Restart{});
  EXPECT_THAT(ada.take_codes(), ElementsAre("not_allowed", "not_allowed"));
}

TEST(Clock, SlipsAfterAStallInsteadOfRacing) {
  Club club;
  Viewer& ada = club.seat("ada");
  club.start(ada, club.seat("bob"));
  club.now += 10min;
  club.room.wake(club.now);
  EXPECT_EQ(ada.tick, 75);
}

}  // namespace
}  // namespace topout::room
