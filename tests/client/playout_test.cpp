#include "core/playout.hpp"

#include <fstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "stage.hpp"

namespace topout::core {
namespace {

using namespace std::chrono_literals;

// We are ada, in a duel. Each state sets a board's score to its tick, so a score tells which state is shown.
struct Duel : Stage {
  Duel() {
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

struct PlayoutTest : testing::Test, Duel {};

// The page's playout is held to the same file.
TEST(Playout, ShowsEachStateWhenTheSharedCasesSay) {
  const auto cases = nlohmann::json::parse(std::ifstream(TOPOUT_SOURCE_DIR "/tests/fixtures/playout.json"));
  ASSERT_FALSE(cases.empty());
  for (const auto& [name, steps] : cases.items()) {
    Duel duel;
    for (const nlohmann::json& step : steps) {
      duel.wait(Time(Millis{step["at"].get<int>()}) - duel.now);
      for (const game::Tick tick : step["arrive"]) duel.hear_move(tick);
      EXPECT_EQ(duel.shown(), step["shown"].get<int>()) << name << ": " << step;
    }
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
