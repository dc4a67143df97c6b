#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "game/engine_state.hpp"

namespace topout::game {

struct Garbage {
  std::uint8_t from = 0;
  Packet packet;
};

struct Forfeit {};

// Something that an engine was given. With the rules and the dealer's pieces, the entries play the round again.
struct LogEntry {
  Tick clock = 0;  // The round's.
  Tick tick = 0;   // The engine's.
  std::uint8_t slot = 0;
  std::variant<Action, Garbage, Forfeit> what;
};

class RoundLog {
 public:
  // Over three hours of a fast duel, or five minutes of a hundred players. Play goes on past it, unrecorded.
  static constexpr std::size_t max_entries = 500'000;

  void add(const LogEntry& entry) {
    complete_ &= entries_.size() < max_entries;
    if (complete_) entries_.push_back(entry);
  }

  const std::vector<LogEntry>& entries() const { return entries_; }
  bool complete() const { return complete_; }

 private:
  std::vector<LogEntry> entries_;
  bool complete_ = true;
};

}  // namespace topout::game
