#pragma once

#include <deque>
#include <optional>

#include "core/time.hpp"
#include "wire/client_messages.hpp"
#include "wire/server_messages.hpp"

namespace topout::core {

// Estimates the server's time from the fastest recent ping, which is the one that queues distorted least.
class ServerClock {
 public:
  std::optional<wire::Ping> take_due_ping(Time now);
  Time next_ping_at() const;
  // While no game is near, pings only show that the line is up, and come at this interval.
  void set_idle(std::optional<Millis> interval);
  void ping_at_once() { pinged_at_.reset(); }
  void hear(const wire::Pong& pong, Time now);
  // A reading of unknown age, which serves until the first ping is answered.
  void hear_reading(std::int64_t server_tick, Time now);

  // These two are each other's inverse, and need a reading.
  std::int64_t tick_at(Time now) const;
  Time time_of(std::int64_t server_tick) const;

  std::optional<Millis> ping() const;

 private:
  struct Sample {
    Millis round_trip;
    Millis lead;  // Of the server's time over ours.
  };

  std::deque<Sample> samples_;
  Millis lead_{};
  int pings_sent_ = 0;
  std::optional<Time> pinged_at_;
  std::optional<Millis> idle_interval_;
};

}  // namespace topout::core
