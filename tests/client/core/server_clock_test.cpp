#include "core/server_clock.hpp"

#include <gtest/gtest.h>

#include "core/session.hpp"

namespace topout::core {
namespace {

using namespace std::chrono_literals;

TEST(ServerClock, BelievesTheFastestRecentPing) {
  ServerClock clock;
  clock.hear({.sent = 0, .time = 600}, Time(100ms));
  clock.hear({.sent = 1000, .time = 700}, Time(1900ms));
  EXPECT_EQ(clock.tick_at(Time(1050ms)), 660);
  EXPECT_EQ(clock.time_of(660), Time(1050ms));
  EXPECT_EQ(clock.ping(), 900ms);
}

TEST(ServerClock, AReadingServesOnlyUntilAPingIsAnswered) {
  ServerClock clock;
  clock.hear_reading(600, Time(0ms));
  EXPECT_EQ(clock.tick_at(Time(1s)), 660);
  clock.hear({.sent = 0, .time = 606}, Time(0ms));
  clock.hear_reading(0, Time(0ms));
  EXPECT_EQ(clock.tick_at(Time(1s)), 666);
}

TEST(ServerClock, IdlePingsReachTheServerOnItsHalfSeconds) {
  for (const Time start : {Time(1h), Time(2h + 123ms), Time(3h + 456ms)}) {
    ServerClock clock;
    clock.set_idle(15s);
    // It arrives 40 ms later, 10.1 s into the server's time.
    clock.hear({.sent = clock.take_due_ping(start)->sent, .time = 606}, start + 80ms);
    EXPECT_EQ(clock.next_ping_at(), start + 14'900ms);
    EXPECT_TRUE(clock.take_due_ping(start + 14'903ms));
    EXPECT_EQ(clock.next_ping_at(), start + 29'900ms);
  }
}

struct Pings : ::testing::Test {
  Pings() {
    session.receive(wire::Welcome{.seat = 0, .name = "ada"}, now);
    set_ready(false);
  }

  void set_ready(bool ready, bool alone = false) {
    wire::RoomView room{.players = {{.seat = 0, .name = "ada", .ready = ready}}};
    if (!alone) room.players.push_back({.seat = 1, .name = "bob"});
    session.receive(wire::RoomUpdate{wire::patch_of(room)}, now);
  }
  std::ptrdiff_t sent_in(Millis span) {
    const Time until = now + span;
    for (now = std::max(now, session.next_wake()); now < until; now = session.next_wake()) session.advance(now);
    now = until;
    return std::ranges::count_if(session.take_outbox(),
                                 [](const auto& each) { return std::holds_alternative<wire::Ping>(each); });
  }

  Session session{{.name = "ada"}};
  Time now{1h};
};

TEST_F(Pings, AreRareUntilThePlayerIsReadyAndThenSetTheClockAfreshWithinACountdown) {
  EXPECT_EQ(sent_in(59s), 4);
  set_ready(true);
  EXPECT_EQ(sent_in(3s), 8);
  EXPECT_EQ(sent_in(10s), 5);
}

TEST_F(Pings, ComeEveryFiveSecondsWhileAReadyPlayerHasNobodyToPlay) {
  set_ready(true, true);
  EXPECT_EQ(sent_in(59s), 12);
  set_ready(true);
  EXPECT_EQ(sent_in(3s), 8);
}

TEST_F(Pings, FollowWhateverAWaitingPlayerSays) {
  EXPECT_EQ(sent_in(5s), 1);
  session.send(wire::Say{"anyone?"});
  EXPECT_EQ(sent_in(100ms), 1);
}

}  // namespace
}  // namespace topout::core
