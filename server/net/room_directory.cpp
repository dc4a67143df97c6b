#include "net/room_directory.hpp"

namespace topout::net {

void RoomDirectory::update(const std::string& name, std::optional<wire::RoomSummary> summary) {
  const std::scoped_lock lock(mutex_);
  if (summary) {
    rooms_.insert_or_assign(name, std::move(*summary));
  } else {
    rooms_.erase(name);
  }
}

wire::RoomList RoomDirectory::list() const {
  const std::scoped_lock lock(mutex_);
  wire::RoomList list;
  list.rooms.reserve(rooms_.size());
  for (const auto& [name, summary] : rooms_) list.rooms.push_back(summary);
  return list;
}

}  // namespace topout::net
