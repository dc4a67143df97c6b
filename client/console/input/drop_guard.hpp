#pragma once

#include <optional>

#include "core/time.hpp"

namespace topout::console {

// Keeps a held drop key from dropping piece after piece, in a terminal that reports a repeat just as it does a press.
//
// Only the rhythm tells them apart: a held key comes once, pauses, and then comes faster than fingers can. So a drop
// that follows another after such a pause, with no key between, waits a moment to see whether that stream begins.
// Every other drop is made at once. Each function gives the number of drops to make now.
class DropGuard {
 public:
  static constexpr core::Millis shortest_pause{180};
  static constexpr core::Millis longest_pause{750};
  static constexpr core::Millis slowest_repeat{95};

  // Keys from one read share their time, and so are no repeats of each other.
  int tap(core::Time now);
  // Another key has come, which ends any repeat.
  int interrupt();
  int advance(core::Time now);

  // When `advance` will give the drop that is waiting.
  std::optional<core::Time> due() const;

 private:
  bool is_waiting_ = false;
  bool is_repeating_ = false;
  std::optional<core::Time> last_tap_;
};

}  // namespace topout::console
