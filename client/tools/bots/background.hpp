#pragma once

#include <functional>
#include <future>
#include <thread>
#include <utility>

#include <sys/eventfd.h>

#include "tools/bots/descriptor.hpp"

namespace topout::tools {

// Runs one job at a time on another thread, for an event loop.
class Background {
 public:
  // What is then to be done on the loop's thread.
  using Sequel = std::function<void()>;

  // Readable once the job is done.
  int descriptor() const { return done_.number(); }
  bool busy() const { return sequel_.valid(); }

  void start(std::function<Sequel()> job) {
    std::packaged_task<Sequel()> task(std::move(job));
    sequel_ = task.get_future();
    thread_ = std::jthread([this, task = std::move(task)]() mutable {
      task();
      eventfd_write(done_.number(), 1);
    });
  }

  // If the job is done, runs its sequel or throws what it threw.
  void collect() {
    if (eventfd_t count = 0; eventfd_read(done_.number(), &count) == 0) sequel_.get()();
  }

 private:
  Descriptor done_{succeeded(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))};
  std::future<Sequel> sequel_;
  std::jthread thread_;
};

}  // namespace topout::tools
