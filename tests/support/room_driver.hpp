#pragma once

#include <functional>

#include "room/room.hpp"

namespace topout::testing {

// A real room on a made-up clock, with seeds that repeat.
class RoomDriver {
 public:
  explicit RoomDriver(std::uint32_t seed = 0, std::string name = "club", std::optional<wire::Settings> fixed = {},
                      room::Limits limits = {})
      : room({std::move(name), std::move(fixed), std::nullopt,
              [seed, drawn = 0U]() mutable { return game::Seed{seed, ++drawn}; }, limits}) {}

  // Wakes the room whenever it asks to be, as a worker does.
  void run_until(room::Time time) {
    while (room.next_wake() <= time) {
      now = std::max(now, room.next_wake());
      room.wake(now);
      if (room.next_wake() <= now) throw std::logic_error("The room asks to be woken again at once");
    }
    now = time;
  }
  void pass(room::Ticks span) { run_until(now + span); }

  room::Room room;
  room::Time now{std::chrono::hours(1)};
};

}  // namespace topout::testing
