#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "wire/room_list.hpp"

namespace topout::net {

// The listed rooms of every worker, so that listing them never waits for one.
class RoomDirectory {
 public:
  // No summary takes the room off the list.
  void update(const std::string& name, std::optional<wire::RoomSummary> summary);
  wire::RoomList list() const;
  // Those with the most players come first, and then it goes by name.
  wire::RoomList fullest(std::size_t count) const;
  wire::RoomList named(const std::string& name) const;

 private:
  mutable std::mutex mutex_;
  std::map<std::string, wire::RoomSummary> rooms_;
};

}  // namespace topout::net
