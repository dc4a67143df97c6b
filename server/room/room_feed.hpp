#pragma once

#include <string>

#include "room/members.hpp"

namespace topout::room {

// Turns changes to a room into `room` messages. Changes are merged, so that small messages cannot cause a flood.
class RoomFeed {
 public:
  // Says that the view is out of date.
  void touch() { stale_ = true; }
  bool is_due(Time now) const { return stale_ && now >= quiet_until_; }
  Time next_wake() const { return stale_ ? quiet_until_ : no_time; }

  // `view.starts_in_ms` is worked out here.
  void update(wire::RoomView view, Time next_phase_at, Time now);
  void publish(const Members& members, Time now);
  std::string complete_room() const;

  // Rises with each change that is published.
  std::uint64_t revision() const { return revision_; }

 private:
  wire::RoomView view_;
  wire::FieldMask unsent_ = 0;
  Time next_phase_at_ = no_time;
  Time quiet_until_;
  bool stale_ = false;
  std::uint64_t revision_ = 0;
};

}  // namespace topout::room
