#include "net/outlet.hpp"

#include <gmock/gmock.h>

#include "support/seeds.hpp"

namespace topout::net {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct RecordingOutlet final : Outlet {
  using Outlet::Outlet;
  void close() override {}
  void queue(std::string_view message) override { queued += message; }
  void flush() override {
    if (!queued.empty()) writes.push_back(std::exchange(queued, {}));
  }

  std::string queued;
  std::vector<std::string> writes;
};

struct Galleries : ::testing::Test {
  void connect(int count) {
    while (std::ssize(all) < count) gallery->add(*all.emplace_back(std::make_shared<RecordingOutlet>(schedule)));
  }

  boost::asio::io_context context;
  SendSchedule schedule{context};
  std::shared_ptr<Backlog> gallery = std::make_shared<Backlog>(schedule);
  std::vector<std::shared_ptr<RecordingOutlet>> all;
};

TEST_F(Galleries, AreToldAtOnceOnAWorkerWithFewConnections) {
  connect(SendSchedule::few_connections);
  gallery->tell("a");
  gallery->tell("b");
  schedule.flush_urgent();
  for (const auto& each : all) EXPECT_THAT(each->writes, ElementsAre("ab"));
}

TEST_F(Galleries, OnABusyWorkerCopyNothingUntilEachOutletWrites) {
  connect(1000);
  gallery->tell("a");
  gallery->tell("b");
  schedule.flush_urgent();
  for (const auto& each : all) EXPECT_THAT(each->queued, IsEmpty());
  context.run_one();
  EXPECT_THAT(all.front()->writes, ElementsAre("ab"));
  EXPECT_THAT(all.back()->writes, IsEmpty());
  context.run();
  for (const auto& each : all) EXPECT_THAT(each->writes, ElementsAre("ab"));
}

TEST_F(Galleries, GiveEachOutletJustWhatWasSaidWhileItWasThereInOrder) {
  constexpr int outlets = 100;
  connect(outlets);
  game::Random random = testing::random_from(1);
  std::vector<bool> is_in(outlets, true);
  std::vector<std::string> expected(outlets);
  for (int step = 0; step < 2000; ++step) {
    const std::string message = std::to_string(step) + " ";
    const auto one = random.below(all.size());
    if (random.chance(30)) {
      gallery->tell(message);
      for (std::size_t index = 0; index < all.size(); ++index) expected[index] += is_in[index] ? message : "";
    } else if (random.chance(50)) {
      is_in[one] ? gallery->remove(*all[one]) : gallery->add(*all[one]);
      is_in[one].flip();
    } else {
      random.chance(50) ? all[one]->send(message) : all[one]->send_soon(message);
      expected[one] += message;
    }
    schedule.flush_urgent();
    if (step % 500 == 250) context.run_one();
  }
  context.restart();
  context.run();
  for (std::size_t index = 0; index < all.size(); ++index) {
    std::string written;
    for (const std::string& write : all[index]->writes) written += write;
    EXPECT_EQ(written, expected[index]);
  }
}

}  // namespace
}  // namespace topout::net
