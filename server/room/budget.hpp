#pragma once

#include <algorithm>

#include "room/time.hpp"

namespace topout::room {

struct Rate {
  // Holds both ticks and microseconds exactly.
  using Interval = std::chrono::duration<std::int64_t, std::ratio_multiply<Ticks::period, std::micro>>;

  int burst;
  Interval interval;  // To earn one more.
};

// Ten seconds' worth may come at once, as they do after a stall of the network.
constexpr Rate per_second(int count) { return {10 * count, Rate::Interval(std::chrono::seconds(1)) / count}; }
// A minute's worth may come at once.
constexpr Rate per_minute(int count) { return {count, Rate::Interval(std::chrono::minutes(1)) / count}; }

// A token bucket, kept as the time at which it will be full again.
class Budget {
 public:
  bool spend(const Rate& rate, Time now, std::int64_t cost = 1) {
    if (!can_afford(rate, now, cost)) return false;
    charge(rate, now, cost);
    return true;
  }
  bool can_afford(const Rate& rate, Time now, std::int64_t cost = 1) const {
    return std::max<Moment>(full_at_, now) - now <= (rate.burst - cost) * rate.interval;
  }
  // For what has been done already, so it may leave a debt.
  void charge(const Rate& rate, Time now, std::int64_t cost = 1) {
    full_at_ = std::max<Moment>(full_at_, now) + cost * rate.interval;
  }
  bool is_full(Time now) const { return full_at_ <= now; }

 private:
  using Moment = std::chrono::time_point<Time::clock, Rate::Interval>;

  Moment full_at_ = Moment::min();
};

}  // namespace topout::room
