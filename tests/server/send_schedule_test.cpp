#include "net/send_schedule.hpp"

#include <algorithm>
#include <thread>

#include <gtest/gtest.h>

namespace topout::net {
namespace {

struct CountingConnection : SendSchedule::Sender {
  explicit CountingConnection(SendSchedule& schedule) : Sender(schedule), share(schedule.count_connection()) {}
  void flush() override { ++flushes; }

  SendSchedule::Share share;
  int flushes = 0;
};

struct Sends : ::testing::Test {
  void connect(int count) {
    while (std::ssize(all) < count) all.push_back(std::make_shared<CountingConnection>(schedule));
  }
  auto flushed() const {
    return std::ranges::count_if(all, [](const auto& each) { return each->flushes > 0; });
  }

  boost::asio::io_context context;
  SendSchedule schedule{context};
  std::vector<std::shared_ptr<CountingConnection>> all;
};

TEST_F(Sends, DoNotWaitOnAWorkerWithFewConnections) {
  connect(SendSchedule::few_connections);
  all[0]->flush_soon();
  schedule.flush_urgent();
  EXPECT_EQ(all[0]->flushes, 1);
}

TEST_F(Sends, ThatCanWaitShareOneWriteWithEachOtherOrWithAnUrgentOne) {
  connect(100);
  for (const int index : {0, 0, 1, 2}) all[index]->flush_soon();
  all[1]->flush_at_once();
  schedule.flush_urgent();
  EXPECT_EQ(all[0]->flushes, 0);
  EXPECT_EQ(all[1]->flushes, 1);
  all[2].reset();
  context.run();
  EXPECT_EQ(all[0]->flushes, 1);
  EXPECT_EQ(all[1]->flushes, 1);
}

TEST_F(Sends, ToACrowdLetOtherWorkIn) {
  connect(1000);
  for (const auto& each : all) each->flush_soon();
  context.run_one();
  EXPECT_GT(flushed(), 0);
  EXPECT_LT(flushed(), 100);
  context.run();
  EXPECT_EQ(flushed(), 1000);
}

TEST_F(Sends, KeepTheirShareOfAWorkerThatOtherWorkHoldsUp) {
  const auto hold_up = [] { std::this_thread::sleep_for(SendSchedule::longest_wait); };
  connect(1000);
  for (const auto& each : all) each->flush_soon();
  hold_up();
  context.run_one();
  EXPECT_LT(flushed(), 100);
  hold_up();
  context.run_one();
  EXPECT_EQ(flushed(), 1000);
}

}  // namespace
}  // namespace topout::net
