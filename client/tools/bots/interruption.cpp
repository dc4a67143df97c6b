#include "tools/bots/interruption.hpp"

#include <pthread.h>

namespace topout::tools {

Interruption::Interruption() {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  // A signal that is waited for arrives even if it is ignored, which would defeat nohup.
  struct sigaction on_hangup{};
  sigaction(SIGHUP, nullptr, &on_hangup);
  if (on_hangup.sa_handler != SIG_IGN) sigaddset(&signals_, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  listener_ = std::jthread([this] {
    int signal = 0;
    sigwait(&signals_, &signal);
    source_.request_stop();
  });
}

Interruption::~Interruption() { pthread_kill(listener_.native_handle(), SIGINT); }

}  // namespace topout::tools
