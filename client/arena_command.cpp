#include "arena_command.hpp"

#include <cstdio>
#include <stdexcept>

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "tools/bots/interruption.hpp"

namespace topout {
namespace {

// Drawn on standard error if that is a terminal, and wiped at the end.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (is_drawn_) std::fputs(wipe, stderr);
  }

  void draw(const tools::Tally& tally, int rounds) {
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) return;
    const int width = size.ws_col > 0 ? size.ws_col : 80;
    fmt::print(stderr, "{}{}", wipe, tools::progress_of(tally, rounds, width - 1));
    is_drawn_ = true;
  }

 private:
  static constexpr const char* wipe = "\r\x1b[K";

  bool is_drawn_ = false;
};

tools::Tally play_with_progress(const tools::ArenaPlan& plan, const tools::Timing& timing) {
  const tools::Interruption interruption;
  ProgressBar bar;
  return tools::play_arena(plan, timing, interruption.source(),
                           [&](const tools::Tally& tally) { bar.draw(tally, plan.rounds); });
}

}  // namespace

void run_arena(const tools::ArenaPlan& plan, const tools::Timing& timing) {
  const tools::Tally tally = play_with_progress(plan, timing);
  if (tally.rounds() > 0) fmt::print("{}", tools::report_of(tally));
  std::fflush(stdout);
  if (tally.rounds() < plan.rounds) {
    throw std::runtime_error(fmt::format("Stopped after {} of {} rounds", tally.rounds(), plan.rounds));
  }
}

}  // namespace topout
