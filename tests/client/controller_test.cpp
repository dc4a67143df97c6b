#include "console/input/controller.hpp"

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::console {
namespace {

using game::Action;
using testing::IsEmpty;

std::vector<std::string> input_of(std::vector<Action> actions) {
  return Stage::encoded({wire::Input{1, std::move(actions)}});
}

TEST(Controller, PlaysWithTheDefaultKeysInEitherCase) {
  Stage stage;
  stage.start();
  for (const Key key : {key::left, key::right, key::down, key::up, key::home, key::end}) stage.press(key);
  stage.controller.handle({.key = key::down, .shift = true}, {});
  stage.type("xZaC ");
  using enum Action;
  EXPECT_EQ(stage.sent(), input_of({left, right, down, cw, left_wall, right_wall, floor, cw, ccw, flip, hold, drop}));
}

TEST(Controller, SendsOnlyTheActionsThatTheRuleSetHas) {
  Stage stage(2, "classic");
  stage.start();
  stage.type("zac x");
  stage.controller.handle({.key = key::left, .shift = true}, {});
  EXPECT_EQ(stage.sent(), input_of({Action::cw, Action::left}));
}

TEST(Controller, SpaceTurnsWhereTheRulesSaySo) {
  Stage stage(2, "space");
  stage.start();
  stage.type(" ");
  EXPECT_EQ(stage.sent(), input_of({Action::cw}));
}

TEST(Controller, NothingDropsInTheCountdown) {
  Stage stage;
  stage.count_down();
  stage.type(" ");
  EXPECT_THAT(stage.sent(), IsEmpty());
}

TEST(Controller, KeysTypedInChatDoNotPlay) {
  Stage stage;
  stage.start();
  stage.type("tq zx");
  stage.press(key::backspace);
  stage.press(key::home);
  stage.type("é\r");
  EXPECT_EQ(stage.sent(), Stage::encoded({wire::Say{"éq z"}}));
}

TEST(Controller, PastedTextNeitherPlaysNorSends) {
  Stage stage;
  stage.start();
  for (const Key key : {U' ', U'q'}) stage.controller.handle({.key = key, .pasted = true}, {});
  stage.type("t");
  for (const Key key : {U'a', key::enter, U'b'}) stage.controller.handle({.key = key, .pasted = true}, {});
  EXPECT_THAT(stage.sent(), IsEmpty());
  EXPECT_EQ(stage.controller.ui().chat->text(), "a b");
}

TEST(Controller, QuittingSaysGoodbyeEvenFromTheChatLine) {
  for (const char* keys : {"q", "t\x03"}) {
    Stage stage;
    stage.type(keys);
    EXPECT_EQ(stage.sent(), Stage::encoded({wire::Leave{}}));
    EXPECT_TRUE(stage.session.has_left());
  }
}

TEST(Controller, EnterTogglesReady) {
  Stage stage;
  stage.press(key::enter);
  stage.room.players[0].ready = true;
  stage.publish_room();
  stage.press(key::enter);
  EXPECT_EQ(stage.sent(), Stage::encoded({wire::Ready{true}, wire::Ready{false}}));
}

TEST(Controller, AloneEscapePausesRRestartsAndEnterPlaysAgain) {
  Stage stage(1);
  stage.start();
  stage.type("\x1br\r");
  stage.finish({.final = true});
  stage.press(key::enter);
  EXPECT_EQ(stage.sent(), Stage::encoded({wire::Pause{true}, wire::Restart{}, wire::Ready{true}}));
}

TEST(Controller, InVersusNoStrayKeyPausesOrForfeits) {
  Stage stage;
  stage.start();
  stage.type("\x1brwp\r?");
  EXPECT_THAT(stage.sent(), IsEmpty());
}

TEST(Controller, WhileReconnectingOnlyQuittingWorks) {
  Stage stage;
  stage.controller.set_reconnecting_until(stage.now + core::Millis{30'000}, stage.now);
  stage.type("\rwt");
  EXPECT_THAT(stage.sent(), IsEmpty());
  EXPECT_THAT(stage.screen(), testing::HasSubstr("Reconnecting, for up to 30 s more"));
  stage.type("q");
  EXPECT_TRUE(stage.session.has_left());
}

TEST(Controller, AChatLineWaitsForTheConnection) {
  Stage stage;
  stage.type("thi");
  stage.controller.set_reconnecting_until(stage.now, stage.now);
  stage.type("\r");
  EXPECT_THAT(stage.sent(), IsEmpty());
  stage.controller.set_reconnecting_until(std::nullopt, stage.now);
  stage.type("\r");
  EXPECT_EQ(stage.sent(), Stage::encoded({wire::Say{"hi"}}));
}

TEST(Controller, SwitchesBetweenPlayingAndWatching) {
  Stage player;
  player.type("w");
  EXPECT_EQ(player.sent(), Stage::encoded({wire::Become{wire::Role::spectator}}));
  Stage spectator(2, "modern", std::nullopt);
  spectator.type("p");
  EXPECT_EQ(spectator.sent(), Stage::encoded({wire::Become{wire::Role::player}}));
}

}  // namespace
}  // namespace topout::console
