#include "list_rooms.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "net/connection.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

std::string who_is_in(const wire::RoomSummary& room) {
  if (room.locked) return "(needs a password)";
  const bool has_more = room.players > std::ssize(room.names);
  return fmt::format("{}{}", fmt::join(room.names, ", "), has_more ? ", ..." : "");
}

}  // namespace

void list_rooms(const net::Address& address) {
  const std::vector<wire::RoomSummary> rooms = net::fetch_rooms(address).rooms;
  if (rooms.empty()) {
    fmt::print("No rooms are open at {}. Joining one makes it.\n", address.authority());
    return;
  }
  std::size_t name_width = 4;
  for (const wire::RoomSummary& room : rooms) name_width = std::max(name_width, room.name.size());
  const auto print_row = [&](const auto&... cells) {
    const std::string row = fmt::format("{1:{0}}  {2:8} {3:10} {4:>7}  {5:>8}  {6}", name_width, cells...);
    fmt::print("{}\n", wire::printable(row));
  };
  print_row("ROOM", "RULES", "PHASE", "PLAYERS", "WATCHING", "NAMES");
  for (const wire::RoomSummary& room : rooms) {
    print_row(room.name, room.rules, wire::name_of(room.phase), fmt::format("{}/{}", room.players, room.seats),
              room.spectators, who_is_in(room));
  }
}

}  // namespace topout
