#include "core/server_clock.hpp"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace topout::core
