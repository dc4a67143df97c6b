#pragma once

#include <csignal>
#include <stop_token>
#include <thread>

namespace topout::tools {

// Thrown out of a wait that was told to stop.
struct Interrupted {};

// Turns Ctrl-C, SIGTERM and a closed terminal into a request to stop, for the rest of the program's life. Make it
// before any other thread.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  std::stop_source source() const { return source_; }

 private:
  sigset_t signals_{};
  std::stop_source source_;
  std::jthread listener_;
};

}  // namespace topout::tools
