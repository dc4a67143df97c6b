#include "files/replay.hpp"

#include <functional>
#include <string>

#include <gmock/gmock.h>

#include "files/replay_check.hpp"
#include "game/playback.hpp"
#include "replays.hpp"

namespace topout::files {
namespace {

using ::testing::HasSubstr;
using testing::sample_replay;

TEST(ReplayProperty, AnyRoundIsReadAsItWasWrittenAndVerifies) {
  std::size_t attacks = 0;
  for (const std::uint32_t seed : testing::seeds(40)) {
    const Replay replay = testing::random_replay(testing::random_setup(seed, static_cast<int>(seed % 5) * 10), seed);
    const wire::Checked<Replay> read = read_replay(write_replay(replay));
    ASSERT_TRUE(read) << "seed " << seed << ": " << read.mistake().message();
    ASSERT_TRUE(*read == replay) << "seed " << seed;
    ASSERT_EQ(verify(*read), std::nullopt) << "seed " << seed;
    attacks += replay.recording.log.attacks.size();
  }
  EXPECT_GT(attacks, 100);
}

TEST(ReplayProperty, SeekingEqualsPlayingStraightThrough) {
  for (const std::uint32_t seed : testing::seeds(10)) {
    const game::Recording recording = testing::random_replay(testing::random_setup(seed, 10), seed).recording;
    game::Random random = testing::random_from(seed);
    game::Playback straight(recording);
    game::Playback leaping(recording);
    for (game::Tick clock = 0; clock <= std::min(recording.ticks, 2000); ++clock) {
      straight.seek(clock);
      if (random.below(200) != 0 && clock != recording.ticks) continue;
      leaping.seek(random.below(recording.ticks + 1));
      leaping.seek(clock);
      ASSERT_TRUE(leaping.round().log() == straight.round().log()) << "seed " << seed;
      for (game::Slot slot = 0; slot < recording.finishes.size(); ++slot) {
        ASSERT_EQ(leaping.round().contenders()[slot].engine.state(), straight.round().contenders()[slot].engine.state())
            << "seed " << seed;
      }
    }
  }
}

TEST(Replay, NeverHoldsTheSeed) { EXPECT_EQ(sample_replay().recording.setup.seed, game::Seed{}); }

}  // namespace
}  // namespace topout::files
