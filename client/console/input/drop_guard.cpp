#include "console/input/drop_guard.hpp"

#include <utility>

namespace topout::console {

int DropGuard::tap(core::Time now) {
  const int overdue = advance(now);
  const std::optional<core::Time> last_tap = std::exchange(last_tap_, now);
  const core::Millis gap = last_tap ? now - *last_tap : core::Millis::max();
  if (is_waiting_ && !is_repeating_ && gap == core::Millis{}) {
    is_waiting_ = false;
    return 2;
  }
  if ((is_waiting_ || is_repeating_) && gap <= slowest_repeat) {
    is_waiting_ = false;
    is_repeating_ = true;
    return 0;
  }
  // The network can put a gap of any length into a stream of repeats.
  is_repeating_ = is_repeating_ && gap <= longest_pause;
  is_waiting_ = is_repeating_ || (gap >= shortest_pause && gap <= longest_pause);
  return overdue + (is_waiting_ ? 0 : 1);
}

int DropGuard::interrupt() { return std::exchange(*this, {}).is_waiting_ ? 1 : 0; }

int DropGuard::advance(core::Time now) {
  if (!due() || now < *due()) return 0;
  is_waiting_ = false;
  is_repeating_ = false;
  return 1;
}

std::optional<core::Time> DropGuard::due() const {
  if (!is_waiting_) return std::nullopt;
  return *last_tap_ + slowest_repeat + core::Millis{1};
}

}  // namespace topout::console
