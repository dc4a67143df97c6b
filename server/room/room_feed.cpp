#include "room/room_feed.hpp"

namespace topout::room {
namespace {

std::string room_message(const wire::RoomView& view, wire::FieldMask fields) {
  return wire::encode(wire::RoomUpdate{wire::patch_of(view, fields)});
}

}  // namespace

void RoomFeed::update(wire::RoomView view, Time next_phase_at, Time now) {
  view.starts_in_ms = view_.starts_in_ms;
  unsent_ |= wire::differing_fields(view_, view);
  view_ = std::move(view);
  if (std::exchange(next_phase_at_, next_phase_at) != next_phase_at) {
    unsent_ |= wire::Patch<wire::RoomView>::bit_of(&wire::RoomView::starts_in_ms);
  }
  view_.starts_in_ms.reset();
  if (next_phase_at == no_time) return;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(std::max(next_phase_at - now, Ticks{0}));
  view_.starts_in_ms = static_cast<int>(left.count());
}

void RoomFeed::publish(const Members& members, Time now) {
  stale_ = false;
  if (unsent_ == 0) return;
  members.broadcast(room_message(view_, std::exchange(unsent_, 0)));
  ++revision_;
  // A twentieth of a second in a small room, and about a second with five thousand members.
  quiet_until_ = now + Ticks(3 + members.size() / 100);
}

std::string RoomFeed::complete_room() const { return room_message(view_, wire::all_fields); }

}  // namespace topout::room
