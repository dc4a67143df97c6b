#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wire/room_list.hpp"

// The body of GET /api/history.
namespace topout::wire {

struct RoundSummary {
  std::string id;
  std::string room;
  std::int64_t finished_at = 0;  // In Unix seconds.
  std::string rules;
  game::Tick ticks = 0;
  int players = 0;
  std::vector<std::string> names;  // Of the first few players.
  std::string headline;

  static constexpr auto fields() {
    using S = RoundSummary;
    return std::tuple{
        field("id", &S::id, name_length),
        field("room", &S::room, {1, max_room_name_length}),
        field("finished_at", &S::finished_at),
        field("rules", &S::rules, name_length),
        field("ticks", &S::ticks, count_range),
        field("players", &S::players, count_range),
        field("names", &S::names, {name_length.min, name_length.max, 0, RoomSummary::max_names}),
        field("headline", &S::headline, sentence_length),
    };
  }
  bool operator==(const RoundSummary&) const = default;
};

struct History {
  static constexpr std::size_t page_size = 50;

  std::vector<RoundSummary> rounds;  // Newest first.
  std::optional<std::string> next;   // What to pass as `before` for the next page.

  static constexpr auto fields() {
    return std::tuple{field("rounds", &History::rounds, {.max_items = page_size}),
                      field("next", &History::next, name_length)};
  }
};

}  // namespace topout::wire
