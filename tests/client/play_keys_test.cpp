#include "console/input/play_keys.hpp"

#include <functional>

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::console {
namespace {

using namespace std::chrono_literals;
using game::Action;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class PlayKeysTest : public testing::Test {
 protected:
  PlayKeysTest() {
    stage.now += 1h;
    stage.start();
    stage.session.set_handling({.das_ms = 100, .arr_ms = 50});
  }

  void tap_space(int times, core::Millis interval) {
    for (; times > 0; --times) {
      stage.type(" ");
      stage.wait(interval);
    }
  }

  Stage stage;
};

TEST_F(PlayKeysTest, AHeldKeySlidesThroughATurnAtOurRateAndNotTheTerminals) {
  stage.strike(Stroke::press, key::left);
  stage.strike(Stroke::repeat, key::left);
  stage.strike(Stroke::press, U'x');
  stage.wait(160ms);
  stage.strike(Stroke::release, key::left);
  stage.wait(500ms);
  EXPECT_THAT(stage.played(), ElementsAre(Action::left, Action::cw, Action::left, Action::left));
}

TEST_F(PlayKeysTest, EachOfTwoKeysForOneTurnCounts) {
  stage.strike(Stroke::press, key::up);
  stage.strike(Stroke::press, U'x');
  EXPECT_THAT(stage.played(), ElementsAre(Action::cw, Action::cw));
}

TEST_F(PlayKeysTest, AKeyLetsGoOfWhatItTookThoughShiftCameBetween) {
  stage.strike(Stroke::press, key::left);
  stage.controller.handle({.key = key::left, .shift = true, .stroke = Stroke::release, .engraving = key::left},
                          stage.now);
  stage.wait(500ms);
  EXPECT_THAT(stage.played(), ElementsAre(Action::left));
}

TEST_F(PlayKeysTest, LosingFocusOpeningChatAndLosingTheServerReleaseEveryKey) {
  const std::vector<std::function<void()>> interruptions{
      [&] { stage.press(key::focus_lost); },
      [&] { stage.type("t\x1b"); },
      [&] { stage.controller.set_reconnecting_until(stage.now, stage.now); },
  };
  for (const auto& interrupt : interruptions) {
    stage.strike(Stroke::press, key::right);
    interrupt();
    stage.wait(500ms);
    EXPECT_THAT(stage.played(), ElementsAre(Action::right));
  }
}

TEST_F(PlayKeysTest, AHeldSpaceDropsOnceAtAnyUsualRateOfRepeat) {
  for (const auto& [pause, interval] : {std::pair{250ms, 33ms}, {660ms, 40ms}, {500ms, 84ms}}) {
    tap_space(1, pause);
    tap_space(30, interval);
    stage.wait(1s);
    EXPECT_THAT(stage.played(), ElementsAre(Action::drop));
  }
}

TEST_F(PlayKeysTest, AHeldSpaceDropsOnceThoughTheNetworkBunchesItsRepeats) {
  tap_space(1, 500ms);
  tap_space(5, 30ms);
  stage.wait(120ms);
  tap_space(4, 0ms);
  tap_space(5, 30ms);
  stage.wait(1s);
  EXPECT_THAT(stage.played(), ElementsAre(Action::drop));
}

TEST_F(PlayKeysTest, SeparateTapsOfSpaceAllCount) {
  for (const core::Millis interval : {0ms, 20ms, 70ms, 110ms, 200ms, 500ms, 900ms}) {
    tap_space(8, interval);
    stage.wait(1s);
    EXPECT_THAT(stage.played(), SizeIs(8)) << interval.count();
  }
}

TEST_F(PlayKeysTest, SpacesInOneReadAreNoRepeatsEvenAfterAPause) {
  tap_space(1, 400ms);
  tap_space(40, 0ms);
  EXPECT_THAT(stage.played(), SizeIs(41));
}

TEST_F(PlayKeysTest, ADropAfterAMoveNeverWaitsAndOneThatWaitsKeepsItsTurn) {
  tap_space(1, 400ms);
  stage.type("x ");
  EXPECT_THAT(stage.played(), ElementsAre(Action::drop, Action::cw, Action::drop));
  stage.wait(400ms);
  tap_space(1, 10ms);
  EXPECT_THAT(stage.played(), IsEmpty());
  stage.type("z");
  EXPECT_THAT(stage.played(), ElementsAre(Action::drop, Action::ccw));
}

}  // namespace
}  // namespace topout::console
