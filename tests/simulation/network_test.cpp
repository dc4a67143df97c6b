// The real room and real client cores, over links with delay, jitter, stalls and drops.
#include <iostream>
#include <list>

#include <gtest/gtest.h>

#include "room/limits.hpp"
#include "simulation/remote_player.hpp"
#include "wire/drawing.hpp"

namespace topout::testing {
namespace {

using namespace std::chrono_literals;
using core::Millis;

class Network {
 public:
  Network(std::uint32_t seed, const game::Rules& rules, Millis round_trip, int players = 2, bool predict = true)
      : driver(seed), now_(std::chrono::time_point_cast<Millis>(driver.now)) {
    wire::Join join{.name = "p", .settings = wire::Patch<wire::Settings>{}, .predict = predict};
    join.settings->set(&wire::Settings::rules, {rules}).set(&wire::Settings::seats, players);
    for (std::uint32_t each = 0; std::ssize(remotes) < players; ++each) {
      remotes.emplace_back(driver, join, LinkQuality{round_trip, 30ms}, seed * 8 + each, now_);
    }
  }

  void run(Millis span) {
    for (const core::Time until = now_ + span; now_ < until;) {
      core::Time next = std::min(until, stalled_until_ > now_ ? stalled_until_ : server_wake());
      for (const RemotePlayer& remote : remotes) next = std::min(next, remote.next_step());
      now_ = std::max(now_ + 1ms, next);
      step();
    }
  }

  void run_until_playing() {
    while (!is_playing() || driver.room.match()->round().clock() < 30) run(100ms);
  }
  void stall_server(Millis length) { stalled_until_ = now_ + length; }

  bool is_playing() const {
    return driver.room.match() != nullptr && driver.room.match()->phase() == wire::Phase::playing;
  }
  const game::Engine& engine_of(RemotePlayer& remote) const {
    return driver.room.match()
        ->round()
        .contenders()[static_cast<game::Slot>(*remote.session().state().me().seat)]
        .engine;
  }
  int misses() {
    int sum = 0;
    for (RemotePlayer& remote : remotes) sum += remote.session().misses();
    return sum;
  }

  RoomDriver driver;
  std::list<RemotePlayer> remotes;
  std::int64_t pieces = 0;  // In finished rounds.
  std::int64_t rows_risen = 0;

 private:
  core::Time server_wake() const {
    return driver.room.next_wake() == room::no_time ? core::Time::max()
                                                    : std::chrono::ceil<Millis>(driver.room.next_wake());
  }

  void step() {
    for (RemotePlayer& remote : remotes) remote.set_time(now_);
    if (now_ >= stalled_until_) {
      driver.now = std::chrono::floor<room::Ticks>(now_);
      if (driver.room.next_wake() <= driver.now) driver.room.wake(driver.now);
      for (RemotePlayer& remote : remotes) remote.deliver_to_server();
      driver.run_errands();
    }
    for (RemotePlayer& remote : remotes) remote.step();

    const room::Match* match = driver.room.match();
    if (match == nullptr || !match->result() || std::exchange(counted_round_, match->round_id()) == match->round_id())
      return;
    for (const wire::Standing& standing : match->result()->standings) pieces += standing.pieces;
    rows_risen += match->round().ledger().risen;
  }

  core::Time now_;
  core::Time stalled_until_;
  int counted_round_ = 0;
};

// Tidy play attacks little, so the players are handicapped upwards to keep garbage flowing.
void raise_attack(Network& network) {
  network.run(250ms);
  for (RemotePlayer& remote : network.remotes) {
    for (const char* name : {"p", "p 2", "p 3"}) remote.session().send(wire::Assign{name, {}, 300});
  }
}

class EveryRuleSet : public ::testing::TestWithParam<std::string> {
 protected:
  static const game::Rules& rules() { return *game::find_preset(GetParam()); }
};

TEST_P(EveryRuleSet, NoBoardIsMissedUpToARoundTripOf200Ms) {
  const bool is_long_run = std::ssize(seeds(1)) >= 100;
  std::int64_t pieces = 0;
  std::int64_t rows_risen = 0;
  for (const std::uint32_t seed : seeds(2)) {
    const Millis round_trip = 200ms - (seed % 5) * 50ms;
    Network network(seed, rules(), round_trip, 2 + static_cast<int>(seed % 2));
    raise_attack(network);
    while (network.pieces < (is_long_run ? 500 : 100)) network.run(1s);
    ASSERT_EQ(network.misses(), 0) << "seed " << seed;
    pieces += network.pieces;
    rows_risen += network.rows_risen;
  }
  std::cout << GetParam() << ": no miss in " << pieces << " pieces, with " << rows_risen << " rows of garbage risen\n";
  EXPECT_GT(rows_risen, 0);
  EXPECT_GE(pieces, is_long_run ? 100'000 : 200);
}

INSTANTIATE_TEST_SUITE_P(Network, EveryRuleSet, ::testing::Values("modern", "league", "classic", "space"),
                         [](const auto& each) { return each.param; });

// With the keys at rest, each client shows the server's engine, played on to the client's own time; and it stays right.
void expect_agreement(Network& network) {
  for (RemotePlayer& remote : network.remotes) remote.rest(true);
  network.run(1s);
  const int misses = network.misses();
  for (RemotePlayer& remote : network.remotes) {
    const wire::BoardView& shown = *remote.session().state().own_board();
    game::Engine actual = network.engine_of(remote);
    const auto is_shown = [&] {
      return shown.rows == actual.state().board.rows() && shown.piece == wire::piece_of(actual) &&
             shown.hold == actual.state().hold;
    };
    for (game::Tick ahead = 0; ahead < room::lag_allowance + 60 && !is_shown(); ++ahead)
      actual.advance_to(actual.tick() + 1);
    EXPECT_TRUE(is_shown());
    EXPECT_TRUE(remote.session().predicting() || !network.is_playing());
    remote.rest(false);
  }
  network.run(2s);
  EXPECT_EQ(network.misses(), misses);
}

TEST(Network, ClientAndServerAgreeAgainAfterAnyStallOrReconnect) {
  int misses = 0;
  for (const std::uint32_t seed : seeds(4)) {
    SCOPED_TRACE(::testing::Message() << "seed " << seed);
    game::Random random = random_from(seed);
    Network network(seed, game::presets()[seed % 4], Millis{random.below(201)});
    for (int fault = 0; fault < 3; ++fault) {
      network.run_until_playing();
      const Millis length{300 + random.below(3000)};
      if (fault == 0) network.remotes.front().stall(length);
      if (fault == 1) network.remotes.back().drop(length);
      if (fault == 2) network.stall_server(length);
      network.run(length + 1s);
      network.run_until_playing();
      expect_agreement(network);
    }
    misses += network.misses();
  }
  EXPECT_GT(misses, 0) << "Stalls this long must cause misses, or misses are not being counted";
}

TEST_P(EveryRuleSet, NoStampStopsOrSpeedsAPlayersClock) {
  Network network(1, rules(), 100ms);
  RemotePlayer& liar = network.remotes.front();
  liar.forge_stamps();
  network.run_until_playing();
  int checks = 0;
  for (; checks < 500 && network.is_playing() && !network.engine_of(liar).over(); ++checks, network.run(17ms)) {
    const game::Tick clock = network.driver.room.match()->round().clock();
    ASSERT_LE(network.engine_of(liar).tick(), clock);
    ASSERT_GE(network.engine_of(liar).tick(), clock - room::lag_allowance);
  }
  EXPECT_GT(checks, 100);
}

TEST(Network, ASoloPauseIsPredictedToo) {
  Network network(1, *game::find_preset("classic"), 200ms, 1);
  RemotePlayer& player = network.remotes.front();
  for (int pause = 0; pause < 5; ++pause) {
    network.run_until_playing();
    player.session().set_paused(true, player.local_time());
    const wire::BoardView frozen = *player.session().state().own_board();
    for (int look = 0; look < 40; ++look, network.run(50ms)) {
      EXPECT_EQ(player.session().state().own_board()->piece, frozen.piece);
    }
    player.session().set_paused(false, player.local_time());
    network.run(700ms);
  }
  EXPECT_GT(network.engine_of(player).state().totals.pieces, 0);
  EXPECT_EQ(network.misses(), 0);
}

TEST(Network, ThinClientsPlayWithoutPredicting) {
  Network network(1, game::presets().front(), 0ms, 2, false);
  network.run_until_playing();
  network.run(3s);
  RemotePlayer& player = network.remotes.front();
  EXPECT_FALSE(player.session().predicting());
  EXPECT_GT(player.session().state().own_board()->pieces, 3);
  EXPECT_LE(player.session().ping().value(), 62ms);
}

}  // namespace
}  // namespace topout::testing
