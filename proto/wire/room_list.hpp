#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wire/room_view.hpp"

// The body of GET /api/rooms.
namespace topout::wire {

struct RoomSummary {
  static constexpr std::size_t max_names = 8;

  std::string name;
  Phase phase = Phase::waiting;
  std::string rules;
  int seats = 0;
  int players = 0;
  int spectators = 0;
  std::vector<std::string> names;  // Of the first few players; none in a locked room.
  bool locked = false;
  bool permanent = false;

  static constexpr auto fields() {
    using S = RoomSummary;
    return std::tuple{
        field("name", &S::name, {1, max_room_name_length}),
        field("phase", &S::phase),
        field("rules", &S::rules, name_length),
        field("seats", &S::seats, count_range),
        field("players", &S::players, count_range),
        field("spectators", &S::spectators, count_range),
        field("names", &S::names, {name_length.min, name_length.max, 0, max_names}),
        field("locked", &S::locked),
        field("permanent", &S::permanent),
    };
  }
  bool operator==(const RoomSummary&) const = default;
};

struct RoomList {
  static constexpr int max_rooms = 1'000'000;

  std::vector<RoomSummary> rooms;
  std::optional<int> total;  // Of all listed rooms, where only the fullest were asked for.

  static constexpr auto fields() {
    return std::tuple{field("rooms", &RoomList::rooms, {.max_items = max_rooms}),
                      optional_field("total", &RoomList::total, {0, max_rooms})};
  }
};

}  // namespace topout::wire
