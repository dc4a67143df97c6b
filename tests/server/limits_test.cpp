#include "club.hpp"
#include "game/playback.hpp"
#include "room/secret.hpp"

namespace topout::room {
namespace {

TEST(Limits, AnExpertsPlayPassesEvenAfterAStallButAFloodOfActionsDoesNot) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"seats":1})");
  club.start(ada);
  ada.checks_schema = false;
  const auto send_at_once = [&](int inputs) {
    for (int count = 0; count < inputs; ++count) {
      const wire::Input input{++club.seq, std::vector(50, game::Action::left)};
      club.room.receive(ada, wire::encode(input), club.now);
    }
  };
  send_at_once(200);
  EXPECT_THAT(ada.take_codes(), IsEmpty());
  send_at_once(1);
  EXPECT_THAT(ada.take_codes(), ElementsAre("too_fast"));
  EXPECT_EQ(ada.board().ack, 200);
  club.pass(Ticks{3});
  send_at_once(1);
  EXPECT_EQ(ada.board().ack, 202);
}

TEST(Limits, NewConnectionsDoNotRenewARoomsBudgetForChat) {
  Club club;
  Viewer& ada = club.seat("ada");
  ada.checks_schema = false;
  for (int visit = 0; visit < 25; ++visit) {
    Viewer& visitor = club.connect();
    visitor.checks_schema = false;
    club.room.receive(visitor, wire::encode(wire::Join{.role = wire::Role::spectator}), club.now);
    for (int line = 0; line < 10; ++line) club.room.receive(visitor, wire::encode(wire::Say{"hi"}), club.now);
    club.room.disconnect(visitor, club.now);
  }
  EXPECT_EQ(ada.chat.size(), 200);
}

TEST(Limits, ARoundThatRunsOutOfTimeIsDrawnAndReplaysSo) {
  Club club(0, "club", std::nullopt, {.round_minutes = 1});
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.pass(59s);
  EXPECT_THAT(ada.results, IsEmpty());
  club.pass(1s);
  ASSERT_EQ(ada.results.size(), 1);
  EXPECT_THAT(ada.results[0].winners, IsEmpty());
  EXPECT_THAT(bob.take_codes(), ElementsAre("time_limit"));
  const game::Recording recording = game::recording_of(club.room.match()->round());
  EXPECT_EQ(recording.ticks, 60 * game::ticks_per_second);
  game::Playback playback(recording);
  playback.seek(recording.ticks);
  ASSERT_TRUE(playback.round().outcome());
  EXPECT_EQ(game::recording_of(playback.round()).finishes, recording.finishes);
}

TEST(Limits, APlayerWhoseEngineTrailsStillWinsInTheLastMomentOfARound) {
  Club club(0, "club", std::nullopt, {.round_minutes = 1});
  Viewer& ada = club.join({.name = "ada", .predict = true});
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.run_until(club.room.match()->started_at() + 60s - Ticks{3});
  club.top_out(bob);
  ASSERT_EQ(ada.results.size(), 1);
  EXPECT_THAT(ada.results[0].winners, ElementsAre(0));
}

TEST(Limits, TheDepthOfAMessageCanBeSet) {
  Club club(0, "club", std::nullopt, {.message_depth = 8});
  Viewer& ada = club.seat("ada");
  club.send(ada, R"({"type":"ping","sent":1,"x":[[[[[[[]]]]]]]})");
  club.send(ada, R"({"type":"ping","sent":1,"x":[[[[[[[[]]]]]]]]})");
  EXPECT_THAT(ada.take_codes(), ElementsAre("bad_message"));
}

TEST(Limits, MarksCannotBePiledOnACharacter) {
  Club club;
  Viewer& ada = club.seat("ada");
  std::string pile = "x";
  for (int mark = 0; mark < 9; ++mark) pile += "\u0301\u200D";
  club.send(ada, wire::Say{pile});
  club.send(ada, wire::Become{.name = pile});
  club.send(ada, wire::Say{"Tiếng Việt, हिन्दी, မြို့, ที่นี่"});
  EXPECT_THAT(ada.take_codes(), ElementsAre("bad_message", "bad_name"));
  EXPECT_EQ(ada.chat.size(), 1);
}

TEST(Secrets, OnlyTheWholeSecretMatches) {
  EXPECT_TRUE(matches_secret("sesame", "sesame"));
  for (const std::string_view guess : {"", "sesam", "sesames", "Sesame"}) EXPECT_FALSE(matches_secret(guess, "sesame"));
}

}  // namespace
}  // namespace topout::room
