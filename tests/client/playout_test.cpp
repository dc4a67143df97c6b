#include "core/playout.hpp"

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::core {
namespace {

using namespace std::chrono_literals;

// We are ada, in a duel. Each state sets a board's score to its tick, so a score tells which state is shown.
struct PlayoutTest : testing::Test, Stage {
  PlayoutTest() {
    start();
    publish_boards();
  }

  void hear_move(game::Tick tick) {
    boards[1].score = tick;
    hear(wire::State{.tick = tick, .boards = {wire::patch_of(boards[1])}});
  }
  // Six ticks' states, at the time of the last.
  void hear_burst() {
    wait(Time(duration_of(6)) - now);
    for (game::Tick tick = 1; tick <= 6; ++tick) hear_move(tick);
  }
  auto shown(wire::Seat seat = 1) const { return session.state().board(seat)->score; }
};

TEST_F(PlayoutTest, ABurstOfSixStatesIsShownOneByOneAtTheirTicks) {
  hear_burst();
  const Millis delay = duration_of(6) - duration_of(1);
  for (game::Tick tick = 2; tick <= 6; ++tick) {
    wait(Time(duration_of(tick) + delay - 1ms) - now);
    EXPECT_EQ(shown(), tick - 1);
    wait(1ms);
    EXPECT_EQ(shown(), tick);
  }
}

TEST_F(PlayoutTest, StatesThatComeOneByOneAreShownAtOnce) {
  for (game::Tick tick = 2; tick < 60; tick += 2) {
    now = Time(duration_of(tick) + Millis{tick * 7 % 30});
    hear_move(tick);
    EXPECT_EQ(shown(), tick);
  }
}

TEST_F(PlayoutTest, TheDelayGoesOnceTheBurstsHaveStopped) {
  hear_burst();
  for (game::Tick tick = 12; tick <= 132; tick += 6) {
    wait(100ms);
    hear_move(tick);
    EXPECT_EQ(shown() == tick, tick > 126) << tick;
  }
}

TEST_F(PlayoutTest, OurOwnBoardIsNeverDelayed) {
  hear_burst();
  boards[0].score = boards[1].score = 7;
  publish_boards(6);
  EXPECT_EQ(shown(0), 7);
  EXPECT_EQ(shown(1), 1);
}

TEST_F(PlayoutTest, AStateThatWasHeldUpDoesNotSetTheClockBack) {
  now += 100ms;
  hear_move(1);
  EXPECT_EQ(session.state().round_time(now), 100ms);
}

TEST_F(PlayoutTest, AResultShowsTheFinalBoards) {
  hear_burst();
  hear(wire::Result{});
  EXPECT_EQ(shown(), 6);
}

TEST_F(PlayoutTest, APauseShowsWhatIsQueuedButANewSpectatorDoesNot) {
  hear_burst();
  hear(wire::RoomUpdate{wire::Patch<wire::RoomView>{}.set(&wire::RoomView::spectators, 1)});
  EXPECT_EQ(shown(), 1);
  hear(wire::RoomUpdate{wire::Patch<wire::RoomView>{}.set(&wire::RoomView::paused, true)});
  EXPECT_EQ(shown(), 6);
}

TEST_F(PlayoutTest, ALostConnectionShowsWhatIsQueued) {
  hear_burst();
  session.lose_connection(now);
  controller.advance(now);
  EXPECT_EQ(shown(), 6);
}

TEST_F(PlayoutTest, NothingQueuedOutlivesAWelcome) {
  hear_burst();
  hear(wire::Welcome{.name = "ada"});
  wait(Playout::max_delay);
  EXPECT_TRUE(session.state().boards().empty());
}

TEST_F(PlayoutTest, NothingQueuedOutlivesACountdown) {
  hear_burst();
  room.phase = wire::Phase::countdown;
  publish_room();
  wait(Playout::max_delay);
  EXPECT_TRUE(session.state().boards().empty());
}

TEST_F(PlayoutTest, AStallSkipsToThePresent) {
  now += 5s;
  for (game::Tick tick = 1; tick <= 300; ++tick) hear_move(tick);
  EXPECT_EQ(shown(), 294);
  wait(Playout::max_delay);
  EXPECT_EQ(shown(), 300);
}

TEST_F(PlayoutTest, TheQueueIsBounded) {
  hear_burst();
  for (std::size_t count = 0; count < Playout::max_states; ++count) hear_move(6);
  EXPECT_EQ(shown(), 6);
}

TEST(Playout, WakesASpectatorOnlyWhileSomethingIsQueued) {
  Stage stage(2, "modern", std::nullopt);
  stage.start();
  stage.publish_boards(0);
  EXPECT_EQ(stage.controller.next_wake(), Time::max());
  stage.publish_boards(3);
  EXPECT_EQ(stage.controller.next_wake(), stage.now + 50ms);
  stage.wait(50ms);
  EXPECT_EQ(stage.controller.next_wake(), Time::max());
}

}  // namespace
}  // namespace topout::core
