// Who is told what, and when.
#include "server/club.hpp"

namespace topout::room {
namespace {

using game::Action;
using ::testing::HasSubstr;

std::ptrdiff_t count_heard(const Viewer& viewer, std::string_view part) {
  return std::ranges::count_if(viewer.heard, [&](const std::string& text) { return text.contains(part); });
}

TEST(States, AreUrgentOnlyForAnOwnerWhoDidNotPredictTheInput) {
  Club club;
  Viewer& thin = club.seat("thin");
  Viewer& predicting = club.join({.name = "predicting", .predict = true});
  Viewer& watcher = club.watch();
  club.start(thin, predicting);
  thin.urgent_messages = predicting.urgent_messages = watcher.urgent_messages = 0;
  club.play(thin, {game::Action::left});
  club.send(predicting, wire::Input{.seq = ++club.seq, .actions = {Action::left}, .tick = 0});
  EXPECT_EQ(thin.urgent_messages, 1);
  EXPECT_EQ(predicting.urgent_messages, 0);
  EXPECT_EQ(watcher.urgent_messages, 0);
  EXPECT_EQ(watcher.boards[1].piece->x, 3);

  club.play(predicting, {Action::left});
  EXPECT_EQ(predicting.urgent_messages, 1);
  club.play(predicting, {});
  EXPECT_EQ(predicting.urgent_messages, 2);
  EXPECT_EQ(thin.urgent_messages, 1);
}

TEST(States, AnInputIsAnsweredAtOnceWithOnlyWhatChanged) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"rules":{"actions":["left"]}})");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.play(ada, {Action::left});
  EXPECT_THAT(bob.heard.back(), ::testing::MatchesRegex(R"(.*"boards":\[\{"seat":0,"ack":1,"piece":\{[^}]*\}\}\]\})"));

  const std::size_t heard = bob.heard.size();
  club.play(ada, {Action::drop});
  EXPECT_THAT(ada.heard.back(), HasSubstr(R"("boards":[{"seat":0,"ack":2}])"));
  EXPECT_EQ(bob.heard.size(), heard);
}

TEST(States, ASeqThatDoesNotRiseChangesNothing) {
  Club club;
  Viewer& ada = club.seat("ada");
  club.start(ada, club.seat("bob"));
  for (const int seq : {5, 5, 4}) club.send(ada, wire::Input{seq, {Action::drop}});
  EXPECT_THAT(ada.take_codes(), ElementsAre("bad_message", "bad_message"));
  EXPECT_EQ(ada.board().pieces, 1);
}

TEST(States, ASpectatorWhoComesMidMatchSeesWhatTheOthersDo) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"first_to":2})");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.top_out(bob);
  club.pass(6s);
  club.play(ada, {Action::hold, Action::drop, Action::cw});
  const Viewer& late = club.watch();
  EXPECT_EQ(late.boards, ada.boards);
  EXPECT_EQ(late.room, ada.room);
  EXPECT_EQ(late.player("ada").wins, 1);
}

TEST(States, InACrowdOthersGetADigestAndTheOwnerEveryMove) {
  Club club;
  std::vector<Viewer*> players;
  while (players.size() < 9) players.emplace_back(&club.seat("p", R"({"seats":9})"))->checks_schema = false;
  for (Viewer* player : players) club.send(*player, wire::Ready{});
  club.pass(3s);
  club.play(*players[0], {Action::drop});
  EXPECT_EQ(players[0]->boards[0].pieces, 1);
  EXPECT_EQ(players[1]->boards[0].pieces, 0);
  club.pass(Ticks{10});
  EXPECT_EQ(players[1]->boards[0], players[0]->boards[0]);
}

TEST(States, AFloodOfInputsOrChangesIsMergedForEveryoneElse) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  ada.checks_schema = bob.checks_schema = false;
  bob.heard.clear();
  for (int count = 0; count < 100; ++count) club.room.receive(ada, wire::encode(wire::Ready{count % 2 == 1}), club.now);
  club.pass(1s);
  EXPECT_EQ(bob.heard.size(), 1);

  club.start(bob);
  for (int seq = 1; seq <= 1001; ++seq)
    club.room.receive(ada, wire::encode(wire::Input{seq, {Action::flip}}), club.now);
  club.pass(Ticks{15});
  EXPECT_LT(bob.heard.size(), 620);
  EXPECT_EQ(bob.boards[0], ada.board());
}

TEST(Prediction, OnlyAPredictingOwnerIsSentTheClockAndTheEngine) {
  Club club;
  Viewer& ada = club.join({.name = "ada", .predict = true});
  Viewer& bob = club.seat("bob");
  const Viewer& guest = club.join({.role = wire::Role::spectator, .predict = true});
  club.start(ada, bob);
  club.play(bob, {Action::left});
  EXPECT_EQ(count_heard(ada, R"("type":"clock")"), 1);
  EXPECT_EQ(count_heard(ada, R"("type":"engine")"), 1);
  EXPECT_EQ(count_heard(bob, R"("type":"engine")") + count_heard(guest, R"("type":"engine")"), 0);
}

TEST(Prediction, AnInputForAnotherRoundOrPieceIsAcknowledgedAndDropped) {
  Club club;
  Viewer& ada = club.join({.name = "ada", .predict = true});
  club.start(ada, club.seat("bob"));
  club.send(ada, wire::Input{1, {Action::drop}, 0, 0, 2});
  club.send(ada, wire::Input{2, {Action::drop}, 0, 1, 1});
  EXPECT_EQ(ada.board().pieces, 0);
  EXPECT_EQ(ada.board().ack, 2);
  club.send(ada, wire::Input{3, {Action::drop}, 0, 0, 1});
  EXPECT_EQ(ada.board().pieces, 1);
}

}  // namespace
}  // namespace topout::room
