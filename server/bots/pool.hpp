#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "bots/fair_queue.hpp"

namespace topout::bots {

// The threads that built-in bots think on. Past their share of the processor, bots play more slowly.
class Pool {
 public:
  explicit Pool(int percent_of_a_core);

  // Gives the function through which one room asks. `answer` is called on the pool's threads.
  std::function<void(room::BotQuestion)> open_share(std::function<void(room::BotAnswer)> answer);
  // No answer comes after this.
  void stop() { threads_.clear(); }

 private:
  using Clock = std::chrono::steady_clock;

  void run(const std::stop_token& stopping);
  void charge(CpuTime took);

  int percent_of_a_core_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::condition_variable_any resting_;
  FairQueue queue_;
  Clock::time_point rest_until_;
  std::vector<std::jthread> threads_;
};

}  // namespace topout::bots
