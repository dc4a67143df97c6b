#include "bots/pool.hpp"

#include <ctime>

#include <sys/resource.h>
#include <unistd.h>

namespace topout::bots {
namespace {

// The cap holds over this long, so that a few bots who all ask at once are not made to wait.
constexpr std::chrono::seconds cap_window{1};
constexpr int niceness = 10;  // Rooms come first when cores are short.

CpuTime thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + CpuTime(time.tv_nsec);
}

}  // namespace

Pool::Pool(int percent_of_a_core) : percent_of_a_core_(percent_of_a_core) {
  while (100 * std::ssize(threads_) < percent_of_a_core) {
    threads_.emplace_back([this](const std::stop_token& stopping) { run(stopping); });
  }
}

std::function<void(room::BotQuestion)> Pool::open_share(std::function<void(room::BotAnswer)> answer) {
  return [this, share = std::make_shared<Share>(Share{std::move(answer)})](room::BotQuestion question) {
    const std::scoped_lock lock(mutex_);
    queue_.ask(share, std::move(question));
    asked_.notify_one();
  };
}

void Pool::run(const std::stop_token& stopping) {
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
  std::unique_lock lock(mutex_);
  while (asked_.wait(lock, stopping, [this] { return !queue_.empty(); }) && !stopping.stop_requested()) {
    if (const Clock::time_point rested = rest_until_; Clock::now() < rested) {
      resting_.wait_until(lock, stopping, rested, [] { return false; });
    } else if (const std::optional<FairQueue::Turn> turn = queue_.begin_turn()) {
      lock.unlock();
      const CpuTime began = thread_cpu_time();
      turn->share->answer(room::think(turn->question));
      const CpuTime took = thread_cpu_time() - began;
      lock.lock();
      queue_.end_turn(*turn, took);
      charge(took);
    }
  }
}

void Pool::charge(CpuTime took) {
  rest_until_ = std::max(rest_until_, Clock::now() - cap_window) + took * 100 / percent_of_a_core_;
}

}  // namespace topout::bots
