// Held keys, on a real solo room with no delay: predicted, and thin.
#include <gmock/gmock.h>

#include "core/session.hpp"
#include "support/room_driver.hpp"

namespace topout::core {
namespace {

using namespace std::chrono_literals;
using game::Action;

class Keys : public ::testing::TestWithParam<bool>, public room::Peer {
 protected:
  void count_down(std::string_view rules = R"("modern")", Handling handling = {100, 20, 20}) {
    const auto settings = wire::decode_settings(R"({"seats":1,"rules":)" + std::string(rules) + "}");
    session_.emplace(wire::Join{.name = "ada", .settings = *settings, .predict = GetParam()});
    session_->set_handling(handling);
    session_->send(wire::Ready{});
    driver_.room.connect(*this, driver_.now);
    exchange();
  }
  template <class... Arguments>
  void start(Arguments... arguments) {
    count_down(arguments...);
    pass(3100ms);
  }

  void press(Action action) {
    session_->press(action, now_);
    exchange();
  }
  void release(Action action) {
    session_->release(action, now_);
    exchange();
  }
  // The session is woken only when it asks to be, or hears something.
  void pass(Millis span) {
    for (const Time until = now_ + span; now_ < until;) {
      now_ += 1ms;
      driver_.run_until(std::chrono::floor<room::Ticks>(now_));
      if (now_ >= session_->next_wake() || !inbox_.empty()) exchange();
    }
  }

  Session& session() { return *session_; }
  Time now() const { return now_; }
  // The server's, so that what was sent is tested and not only what was shown.
  const game::EngineState& engine() const { return driver_.room.match()->round().contenders()[0].engine.state(); }
  int x() const { return engine().piece->origin.x; }
  int y() const { return engine().piece->origin.y; }
  bool touches_left_wall() const {
    return x() + driver_.room.match()->round().contenders()[0].engine.shape().low.x == 0;
  }
  int inputs_sent() const { return inputs_sent_; }

 private:
  void send(std::string_view message) override { inbox_.emplace_back(message); }
  void close() override { FAIL(); }

  void exchange() {
    do {
      for (const std::string& text : std::exchange(inbox_, {}))
        session_->receive(**wire::decode_server_message(text), now_);
      session_->advance(now_);
      for (const wire::ClientMessage& message : session_->take_outbox()) {
        inputs_sent_ += std::holds_alternative<wire::Input>(message) ? 1 : 0;
        driver_.room.receive(*this, wire::encode(message), driver_.now);
      }
    } while (!inbox_.empty());
  }

  testing::RoomDriver driver_;
  Time now_ = std::chrono::time_point_cast<Millis>(driver_.now);
  std::optional<Session> session_;
  std::vector<std::string> inbox_;
  int inputs_sent_ = 0;
};

constexpr std::string_view wide = R"({"width":16})";

TEST_P(Keys, AHeldDirectionMovesOnceThenRepeatsAfterTheDelay) {
  start(wide);
  press(Action::left);
  pass(99ms);
  EXPECT_EQ(x(), 6);
  pass(45ms);
  EXPECT_EQ(x(), 3);
  release(Action::left);
  pass(200ms);
  EXPECT_EQ(x(), 3);
}

TEST_P(Keys, TheNewestDirectionWinsAndTheOlderResumes) {
  start(wide);
  press(Action::left);
  pass(50ms);
  press(Action::right);
  pass(90ms);
  EXPECT_EQ(x(), 7);
  release(Action::right);
  pass(45ms);
  EXPECT_EQ(x(), 5);
}

TEST_P(Keys, TurningDoesNotStopASlide) {
  start(wide);
  press(Action::left);
  pass(110ms);
  press(Action::cw);
  release(Action::cw);
  pass(200ms);
  EXPECT_TRUE(touches_left_wall());
}

TEST_P(Keys, WithNoRepeatTimeEveryPieceGoesToTheWallAndStaysQuietThere) {
  start(wide, Handling{100, 0, 20});
  press(Action::left);
  pass(101ms);
  EXPECT_TRUE(touches_left_wall());
  press(Action::drop);
  EXPECT_TRUE(touches_left_wall());
  const int sent = inputs_sent();
  pass(500ms);
  EXPECT_EQ(inputs_sent(), sent);
}

TEST_P(Keys, SoftDropIsAMultipleOfGravityOrInstant) {
  start();
  press(Action::down);
  pass(260ms);
  EXPECT_EQ(y(), 14);
  session().set_handling({.soft_drop_factor = 0});
  pass(50ms);
  EXPECT_EQ(y(), 0);
  EXPECT_EQ(engine().totals.pieces, 0);
}

TEST_P(Keys, ClassicMovesOnceAPressAndRepeatsDownEvery60Ms) {
  start(R"({"preset":"classic","row_ms":[60000]})", Handling{0, 0, 0});
  press(Action::left);
  press(Action::down);
  pass(190ms);
  EXPECT_EQ(x(), 3);
  EXPECT_EQ(y(), 20 - 4 * 2);
}

TEST_P(Keys, AHeldKeyNeverDropsTwice) {
  start();
  for (int repeat = 0; repeat < 5; ++repeat, pass(100ms)) press(Action::drop);
  EXPECT_EQ(engine().totals.pieces, 1);
}

TEST_P(Keys, ADropJustAfterALockByTimeIsIgnored) {
  start();
  press(Action::floor);
  while (session().state().own_board()->pieces == 0) pass(1ms);
  pass(50ms);
  press(Action::drop);
  release(Action::drop);
  EXPECT_EQ(engine().totals.pieces, 1);
  pass(60ms);
  press(Action::drop);
  EXPECT_EQ(engine().totals.pieces, 2);
}

TEST_P(Keys, InTheCountdownNothingDropsButADirectionCharges) {
  count_down(wide, Handling{500, 0, 20});
  pass(2s);
  press(Action::drop);
  press(Action::left);
  pass(1060ms);
  EXPECT_EQ(engine().totals.pieces, 0);
  EXPECT_TRUE(touches_left_wall());
}

TEST_P(Keys, CountFromTheMomentThatTheRoundIsSaidToRun) {
  count_down();
  while (!session().state().can_act()) pass(1ms);
  press(Action::drop);
  EXPECT_EQ(engine().totals.pieces, 1);
}

TEST_P(Keys, TwoQuickPausesCancelOut) {
  start();
  session().toggle_pause(now());
  session().toggle_pause(now());
  press(Action::cw);
  pass(1100ms);
  EXPECT_FALSE(session().state().room().paused);
  EXPECT_EQ(session().state().own_board()->piece->y, 19);
}

TEST_P(Keys, AnInputUnansweredForASecondIsAStall) {
  start();
  session().press(Action::left, now());
  session().advance(now());
  EXPECT_FALSE(session().stalled(now() + 999ms));
  EXPECT_TRUE(session().stalled(now() + 1s));
  release(Action::left);
  EXPECT_FALSE(session().stalled(now() + 1s));
}

TEST_P(Keys, ReleasingAllStopsEveryRepeat) {
  start(wide);
  press(Action::left);
  press(Action::down);
  session().release_all(now());
  pass(500ms);
  EXPECT_EQ(engine().piece->origin, (game::Point{6, 19}));
}

TEST_P(Keys, OnlyAPredictedBoardMovesBeforeTheServerAnswers) {
  start();
  session().press(Action::left, now());
  EXPECT_EQ(session().state().own_board()->piece->x, GetParam() ? 3 : 4);
}

INSTANTIATE_TEST_SUITE_P(Client, Keys, ::testing::Bool(),
                         [](const auto& each) { return each.param ? "predicted" : "thin"; });

}  // namespace
}  // namespace topout::core
