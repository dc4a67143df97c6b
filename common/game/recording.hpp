#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/round.hpp"

namespace topout::game {

// How the round went for one player.
struct Finish {
  int place = 1;
  Tick ticks = 0;  // How long they lasted.
  std::optional<Ending> ending;
  int pieces = 0;
  int lines = 0;
  std::int64_t attack = 0;
  std::int64_t score = 0;
  int best_combo = 0;
  int knockouts = 0;

  bool operator==(const Finish&) const = default;
};

// A decided round: all that plays it again without its seed, and what should come of that.
struct Recording {
  // Ticks times players: an hour and a half of a hundred. It bounds what playing a recording can cost.
  static constexpr std::int64_t max_player_ticks = std::int64_t{1} << 25U;

  RoundSetup setup;
  std::vector<Deal> pieces;
  RoundLog log;
  Tick ticks = 0;
  std::vector<Slot> winners;
  std::vector<Finish> finishes;  // By slot.

  bool operator==(const Recording&) const = default;
};

// False for a round that is not decided, or that is too long to have been recorded whole.
bool is_recordable(const Round& round);

// These need a decided round.
Recording recording_of(const Round& round);
Finish finish_of(const Round& round, Slot slot);

}  // namespace topout::game
