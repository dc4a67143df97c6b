#include "files/replay.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <gmock/gmock.h>

#include "common/random_round.hpp"
#include "files/replay_check.hpp"
#include "game/playback.hpp"

namespace topout::files {
namespace {

Replay replay_of(const game::Round& round) {
  ReplayFacts facts{"club", 1'800'000'000};
  for (const game::Entrant& entrant : round.setup().entrants) {
    const std::size_t slot = facts.players.size();
    facts.players.push_back({std::array{"ada", "bob", "cyd", "dee", "eve"}[slot], entrant.team, slot == 1});
  }
  return record_replay(round, facts);
}

// Random play, and then none until the round ends.
Replay random_replay(const game::RoundSetup& setup, std::uint32_t seed) {
  game::Round round(setup);
  testing::play_randomly(round, seed);
  round.advance_to(game::never / 2);
  return replay_of(round);
}

TEST(ReplayProperty, AnyRoundIsReadAsItWasWrittenAndVerifies) {
  std::size_t attacks = 0;
  for (const std::uint32_t seed : testing::seeds(40)) {
    const Replay replay = random_replay(testing::random_setup(seed, static_cast<int>(seed % 5) * 10), seed);
    const wire::Checked<Replay> read = read_replay(write_replay(replay));
    ASSERT_TRUE(read) << "seed " << seed << ": " << read.error().message();
    ASSERT_TRUE(*read == replay) << "seed " << seed;
    ASSERT_EQ(verify(*read), std::nullopt) << "seed " << seed;
    attacks += replay.recording.log.attacks.size();
  }
  EXPECT_GT(attacks, 100);
}

TEST(ReplayProperty, SeekingEqualsPlayingStraightThrough) {
  for (const std::uint32_t seed : testing::seeds(10)) {
    const game::Recording recording = random_replay(testing::random_setup(seed, 10), seed).recording;
    game::Random random = testing::random_from(seed);
    game::Playback straight(recording);
    game::Playback leaping(recording);
    for (game::Tick clock = 0; clock <= std::min(recording.ticks, 2000); ++clock) {
      straight.seek(clock);
      if (random.below(200) != 0 && clock != recording.ticks) continue;
      leaping.seek(random.below(recording.ticks + 1));
      leaping.seek(random.below(clock + 1));
      leaping.seek(clock);
      ASSERT_EQ(leaping.round().outcome().has_value(), straight.round().outcome().has_value()) << "seed " << seed;
      for (game::Slot slot = 0; slot < recording.finishes.size(); ++slot) {
        const auto seen_in = [slot](const game::Playback& playback) {
          const game::Contender& one = playback.round().contenders()[slot];
          return std::tuple(one.engine.state(), one.target, one.knockouts, one.revision);
        };
        ASSERT_TRUE(seen_in(leaping) == seen_in(straight)) << "seed " << seed;
      }
    }
  }
}

TEST(Replay, NeverHoldsTheSeed) {
  EXPECT_EQ(random_replay({.entrants = {{}}, .seed = {7}}, 0).recording.setup.seed, game::Seed{});
}

TEST(Replay, KeepsForfeitsTogetherOnlyIfTheyWere) {
  game::Round together({.entrants = {{}, {}}});
  together.forfeit(std::array<game::Slot, 2>{0, 1});
  game::Round apart({.entrants = {{}, {}}});
  apart.forfeit(0);
  apart.forfeit(1);
  EXPECT_THAT(replay_of(together).recording.winners, ::testing::IsEmpty());
  EXPECT_THAT(replay_of(apart).recording.winners, ::testing::ElementsAre(1));
  EXPECT_EQ(verify(replay_of(together)), std::nullopt);
  EXPECT_EQ(verify(replay_of(apart)), std::nullopt);
}

TEST(Replay, CannotBeMadeOfARoundThatOutgrewItsLog) {
  game::Round round({.rules = *game::find_preset("classic"), .entrants = {{}}});
  round.apply(0, std::vector(game::RoundLog::max_items + 100, game::Action::hold));
  round.forfeit(0);
  EXPECT_FALSE(game::is_recordable(round));
  EXPECT_EQ(round.log().size(), game::RoundLog::max_items + 1);
}

}  // namespace
}  // namespace topout::files
