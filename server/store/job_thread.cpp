#include "store/job_thread.hpp"

#include <utility>

namespace topout::store {

JobThread::JobThread(std::size_t most_waiting)
    : most_waiting_(most_waiting), thread_([this](const std::stop_token& finishing) { run(finishing); }) {}

bool JobThread::post(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  if (finishing_ || jobs_.size() >= most_waiting_) return false;
  jobs_.push_back(std::move(job));
  posted_.notify_one();
  return true;
}

void JobThread::finish() {
  {
    const std::scoped_lock lock(mutex_);
    finishing_ = true;
  }
  thread_ = {};
}

void JobThread::run(const std::stop_token& finishing) {
  std::unique_lock lock(mutex_);
  while (posted_.wait(lock, finishing, [this] { return !jobs_.empty(); })) {
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    std::exchange(job, nullptr)();
    lock.lock();
  }
}

}  // namespace topout::store
