#include "core/session.hpp"

#include <gmock/gmock.h>

#include "core/spotlight.hpp"
#include "stage.hpp"

namespace topout::core {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

std::vector<wire::Seat> seats_of(const Boards& boards) {
  std::vector<wire::Seat> seats;
  for (const wire::BoardView* board : boards) seats.push_back(board->seat);
  return seats;
}

TEST(RoomState, LaysChangesOverEachSeatsBoard) {
  Stage stage;
  stage.start();
  stage.hear(wire::State{.boards = {wire::patch_of(wire::BoardView{.seat = 1, .lines = 7},
                                                   wire::Patch<wire::BoardView>::bit_of(&wire::BoardView::lines))}});
  EXPECT_EQ(stage.session.state().board(1)->lines, 7);
  EXPECT_EQ(stage.session.state().board(1)->next, "OOOOO");
  EXPECT_EQ(stage.session.state().board(0)->lines, 0);
}

TEST(RoomState, ForgetsTheBoardsWhenACountdownBeginsButNotDuringIt) {
  Stage stage;
  stage.count_down();
  stage.publish_room();
  EXPECT_EQ(stage.session.state().boards().size(), 2);
  for (const wire::Phase phase : {wire::Phase::playing, wire::Phase::countdown}) {
    stage.room.phase = phase;
    stage.publish_room();
  }
  EXPECT_TRUE(stage.session.state().boards().empty());
}

TEST(RoomState, TheClockRunsOnBetweenStatesExceptInAPause) {
  Stage stage(1);
  stage.start();
  stage.publish_boards(60);
  stage.now += 250ms;
  for (const bool paused : {true, false}) {
    stage.room.paused = paused;
    stage.publish_room();
    stage.now += 10s;
  }
  EXPECT_EQ(stage.session.state().round_time(stage.now), 11250ms);
}

TEST(RoomState, CountsDownFromWhenItHeard) {
  Stage stage;
  stage.now += 1h;
  stage.count_down();
  EXPECT_EQ(stage.session.state().until_next_phase(stage.now + 1s), 2s);
  EXPECT_EQ(stage.session.state().until_next_phase(stage.now + 9s), 0s);
}

TEST(Session, GathersActionsIntoInputsOfTheAllowedSize) {
  Stage stage;
  stage.start();
  for (std::size_t count = 0; count <= wire::max_actions_per_input; ++count)
    stage.session.tap(game::Action::cw, stage.now);
  EXPECT_EQ(stage.sent(), Stage::encoded({wire::Input{1, std::vector(wire::max_actions_per_input, game::Action::cw)},
                                          wire::Input{2, {game::Action::cw}}}));
}

TEST(Session, OnlyAFatalErrorEndsAStay) {
  Stage stage;
  stage.hear(wire::Error{"too_fast", "Slow down."});
  EXPECT_FALSE(stage.session.failure());
  EXPECT_EQ(stage.session.log().lines().back().text, "Slow down.");
  stage.hear(wire::Error{"kicked", "Goodbye.", true});
  EXPECT_EQ(stage.session.failure()->message, "Goodbye.");
}

TEST(Session, AnyErrorBeforeTheWelcomeIsAFailure) {
  Session session({});
  session.receive(wire::Error{"room_full", "No seat."}, {});
  EXPECT_TRUE(session.failure());
}

TEST(Session, ComesBackWithTheRoomsPresentSettingsAndItsPassword) {
  Stage stage;
  stage.session.send(wire::Configure{*wire::decode_settings(R"({"password":"sesame"})")});
  stage.room.settings.listed = false;
  stage.room.locked = true;
  stage.publish_room();
  stage.session.lose_connection(stage.now);
  stage.session.rejoin();
  const auto join = std::get<wire::Join>(stage.session.take_outbox().at(0));
  EXPECT_FALSE(join.settings->values.listed);
  EXPECT_EQ(join.settings->values.password, "sesame");
  EXPECT_EQ(join.password, "sesame");
}

TEST(ChatLog, KeepsOnlyTheLatestLines) {
  ChatLog log;
  for (std::size_t line = 0; line <= ChatLog::max_lines; ++line) log.add({.text = std::to_string(line)});
  EXPECT_EQ(log.lines().size(), ChatLog::max_lines);
  EXPECT_EQ(log.lines().front().text, "1");
}

TEST(Spotlight, PutsUsThenOurTargetThenTheLeaders) {
  Stage stage(6, "modern", 3);
  stage.start();
  stage.boards[3].target = 5;
  stage.boards[4].knockouts = 1;
  stage.boards[2].attack = 30;
  stage.boards[0] = {.attack = 99, .knockouts = 9, .over = true};
  stage.publish_boards();
  EXPECT_THAT(seats_of(by_interest(stage.session.state())), ElementsAre(3, 5, 4, 2, 1, 0));
}

TEST(Spotlight, KeepsTeamsTogetherWithOursFirst) {
  Stage stage(4, "modern", 3);
  for (wire::PlayerView& player : stage.room.players) player.team = 1 + player.seat % 2;
  stage.start();
  EXPECT_THAT(seats_of(in_fixed_order(stage.session.state())), ElementsAre(3, 1, 0, 2));
}

}  // namespace
}  // namespace topout::core
