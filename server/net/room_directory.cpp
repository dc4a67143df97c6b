#include "net/room_directory.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <vector>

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

wire::RoomList RoomDirectory::fullest(std::size_t count) const {
  const std::scoped_lock lock(mutex_);
  std::vector<const wire::RoomSummary*> chosen(std::min(count, rooms_.size()));
  const auto all = rooms_ | std::views::transform([](const auto& entry) { return &entry.second; });
  std::ranges::partial_sort_copy(all, chosen, [](const wire::RoomSummary* one, const wire::RoomSummary* other) {
    return std::tie(other->players, one->name) < std::tie(one->players, other->name);
  });
  wire::RoomList list{.total = static_cast<int>(rooms_.size())};
  for (const wire::RoomSummary* summary : chosen) list.rooms.push_back(*summary);
  return list;
}

wire::RoomList RoomDirectory::named(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = rooms_.find(name);
  return found == rooms_.end() ? wire::RoomList{} : wire::RoomList{{found->second}};
}

}  // namespace topout::net
