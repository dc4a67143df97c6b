#pragma once

#include <cstddef>
#include <deque>

#include "core/session.hpp"

namespace topout::core {

// Stands before a session that a person watches. A busy server sends several states in one write, so other players'
// boards are kept back, by as much as arrivals have lately varied, and each change is shown at its tick. All else,
// our own board included, passes at once. The page does the same in room/session/playout.ts.
class Playout {
 public:
  static constexpr Millis max_delay{100};
  static constexpr std::size_t max_states = 128;

  explicit Playout(Session& session) : session_(&session) {}

  void receive(const wire::ServerMessage& message, Time now);
  void advance(Time now);
  Time next_wake() const;

 private:
  struct Arrival {
    Time at;
    Time tick_zero;  // When the round began, if this state took no time to come.
  };

  void observe(Arrival arrival);
  void show_oldest();

  Session* session_;
  std::deque<wire::State> queue_;
  std::deque<Arrival> arrivals_;
  Time tick_zero_;  // By the promptest of `arrivals_`.
  Millis delay_{};
};

}  // namespace topout::core
