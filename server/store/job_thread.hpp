#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace topout::store {

// Runs jobs in order, from a bounded queue. A job must not throw.
class JobThread {
 public:
  explicit JobThread(std::size_t most_waiting);

  // Gives false if the queue is full, or the thread has been told to finish.
  bool post(std::function<void()> job);
  // Waits for the jobs that were posted.
  void finish();

 private:
  void run(const std::stop_token& finishing);

  std::size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<std::function<void()>> jobs_;
  bool finishing_ = false;
  std::jthread thread_;
};

}  // namespace topout::store
