#include "tools/bots/interruption.hpp"

#include <pthread.h>

namespace topout::tools {

Interruption::Interruption() {
  sigemptyset(&signals_);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals_, signal);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  listener_ = std::jthread([this] {
    int signal = 0;
    sigwait(&signals_, &signal);
    source_.request_stop();
  });
}

Interruption::~Interruption() { pthread_kill(listener_.native_handle(), SIGINT); }

}  // namespace topout::tools
