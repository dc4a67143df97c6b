#pragma once

#include <algorithm>

#include "room/time.hpp"

namespace topout::room {

struct Rate {
  int burst;
  Ticks interval;  // To earn one more.
};

// A token bucket, kept as the time at which it will be full again.
class Budget {
 public:
  bool spend(const Rate& rate, Time now) {
    const Time full_at = std::max(full_at_, now) + rate.interval;
    if (full_at - now > rate.burst * rate.interval) return false;
    full_at_ = full_at;
    return true;
  }

 private:
  Time full_at_ = Time::min();
};

}  // namespace topout::room
