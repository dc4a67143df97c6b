#include "core/replay_viewer.hpp"

#include <chrono>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "console/input/replay_keys.hpp"
#include "console/screens/replay_screen.hpp"
#include "files/text_file.hpp"
#include "wire/codec.hpp"

namespace topout::console {
namespace {

using core::Millis;
using core::ReplayControl;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

files::Replay fixture(const std::string& name) {
  return *files::read_replay(*files::read_text_file(TOPOUT_SOURCE_DIR "/tests/fixtures/replay-" + name + ".json"));
}

// The console's viewer, with a made-up clock and keyboard.
struct Cinema {
  explicit Cinema(files::Replay replay = fixture("v1")) : viewer(std::move(replay)) { wait({}); }

  void wait(Millis time) {
    const core::Time end = now + time;
    for (; now < end; now += Millis{50}) show();
    show();
  }

  void show() {
    viewer.clock().advance(now);
    const core::ReplayViewer::Update update = viewer.update();
    if (update.room) state.apply(wire::RoomUpdate{wire::patch_of(*update.room)}, now);
    state.apply(update.state, now);
  }

  bool press(Key pressed, Stroke stroke = Stroke::tap) {
    const bool stays = handle_replay_key({.key = pressed, .stroke = stroke}, viewer.clock(), ui);
    show();
    return stays;
  }

  game::Tick tick() const { return viewer.clock().tick(); }

  std::string screen(Size size = {80, 24}) const {
    const Canvas drawn = draw_replay_screen(size, {.state = state, .log = log, .ui = ui, .now = now}, viewer).canvas;
    std::string text;
    for (int y = 0; y < size.height; ++y) text += drawn.row_text(y) + "\n";
    return text;
  }

  core::ReplayViewer viewer;
  core::RoomState state;
  core::ChatLog log;
  UiState ui{.page = Page::standings};
  core::Time now;
};

TEST(ReplayViewer, PlaysAtItsSpeedAndStandsStillWhenPaused) {
  Cinema cinema;
  cinema.wait(Millis{1000});
  EXPECT_EQ(cinema.tick(), 60);
  cinema.press(U'+');
  cinema.wait(Millis{1000});
  EXPECT_EQ(cinema.tick(), 180);
  cinema.press(U' ', Stroke::press);
  cinema.press(U' ', Stroke::repeat);
  cinema.press(U' ', Stroke::release);
  cinema.wait(Millis{1000});
  EXPECT_EQ(cinema.tick(), 180);
  for (int count = 0; count < 9; ++count) cinema.press(U'-');
  cinema.press(U' ');
  cinema.wait(Millis{1000});
  EXPECT_EQ(cinema.tick(), 195);
}

TEST(ReplayViewer, DoesNotRunOnWhileNobodyLooks) {
  Cinema cinema;
  cinema.now += std::chrono::hours{1};
  cinema.show();
  EXPECT_EQ(cinema.tick(), 15);
}

TEST(ReplayViewer, SeeksAndStepsWithinTheRound) {
  Cinema cinema;
  const game::Tick length = cinema.viewer.clock().length();
  const auto tick_after = [&](Key pressed) { return cinema.press(pressed) ? cinema.tick() : -1; };
  EXPECT_EQ(tick_after(key::left), 0);
  EXPECT_EQ(tick_after(key::right), 300);
  EXPECT_EQ(tick_after(U','), 299);
  EXPECT_FALSE(cinema.viewer.clock().running());
  EXPECT_EQ(tick_after(U'5'), length / 2);
  EXPECT_EQ(tick_after(key::end), length);
  EXPECT_EQ(tick_after(U'.'), length);
  EXPECT_EQ(tick_after(U' '), 0);
  EXPECT_TRUE(cinema.viewer.clock().running());
  EXPECT_FALSE(cinema.press(U'Q'));
}

TEST(ReplayViewer, ShowsTheSameBoardsHoweverItCameToATick) {
  Cinema straight;
  Cinema leaping;
  while (!straight.viewer.clock().at_end()) {
    straight.wait(Millis{7050});
    leaping.press(key::end);
    leaping.viewer.clock().seek(straight.tick());
    leaping.show();
    ASSERT_TRUE(leaping.state.boards() == straight.state.boards()) << "tick " << straight.tick();
    ASSERT_TRUE(leaping.state.room() == straight.state.room()) << "tick " << straight.tick();
  }
}

TEST(ReplayViewer, StartsAtTheStartOnceItHasVerified) {
  core::ReplayViewer verified(fixture("v1"));
  core::ReplayViewer trusting(fixture("v1"));
  EXPECT_FALSE(verified.verify());
  EXPECT_EQ(wire::encode(verified.update().state), wire::encode(trusting.update().state));
}

TEST(ReplayScreen, HasTheBoardsATimelineAndKeysIn80By24) {
  Cinema cinema;
  cinema.press(key::right);
  EXPECT_THAT(cinema.screen(), AllOf(HasSubstr("1:ada"), HasSubstr("2:dee"), HasSubstr("▸ 0:05/"), HasSubstr("1× "),
                                     HasSubstr("Space pause  ← → seek  - + speed  Q quit")));
  cinema.press(U'?');
  EXPECT_THAT(cinema.screen(), HasSubstr("One tick back, or on"));
  EXPECT_THAT(cinema.screen({79, 24}), HasSubstr("needs 80x24"));
}

TEST(ReplayScreen, OfADuelHasItsTimelineAndKeysOnOneRow) {
  EXPECT_THAT(Cinema(fixture("ten-minutes")).screen(),
              ::testing::ContainsRegex("0:00/10:00 1×  █[^ ]+ Space pause  ← → seek  - \\+ speed  \\? help"));
}

TEST(ReplayScreen, HasTheResultOnlyAtTheEnd) {
  Cinema cinema;
  cinema.press(key::end);
  EXPECT_THAT(cinema.screen(), AllOf(HasSubstr("Team 1 wins the round"), HasSubstr("Played 2027-01-04 15:00 UTC")));
  cinema.press(key::tab);
  EXPECT_THAT(cinema.screen(), AllOf(HasSubstr("WINNER"), Not(HasSubstr("wins the round"))));
  cinema.press(U',');
  EXPECT_THAT(cinema.screen(), Not(HasSubstr("WINNER")));
}

TEST(ReplayScreen, NamesAPresetThatThisReleaseLacks) {
  files::Replay replay = fixture("v1");
  replay.recording.setup.rules.preset = "gone";
  EXPECT_THAT(Cinema(replay).screen({120, 40}), HasSubstr("club · gone "));
}

}  // namespace
}  // namespace topout::console
