#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "game/types.hpp"

namespace topout::game {

// An input with nothing to do but bring a trailing engine up to its tick.
struct CatchUp {
  bool operator==(const CatchUp&) const = default;
};

struct Forfeit {
  bool operator==(const Forfeit&) const = default;
};

struct NewAllowance {
  Tick ticks = 0;

  bool operator==(const NewAllowance&) const = default;
};

// Something that the round took from outside.
struct LogEntry {
  Tick clock = 0;
  Tick lag = 0;  // How far the engine trailed the clock, for an action or a catch-up.
  std::uint8_t slot = 0;
  std::variant<Action, CatchUp, Forfeit, NewAllowance> what;

  bool operator==(const LogEntry&) const = default;
};

// What came of a lock that attacked.
struct Attack {
  Tick clock = 0;
  std::uint8_t from = 0;
  int rows = 0;
  int sent = 0;  // What was left after cancelling.
  std::optional<std::uint8_t> to;
  int queued = 0;  // What reached the victim, after handicaps.

  bool operator==(const Attack&) const = default;
};

// With the setup and the pieces, the entries, holes and targets play a round again, and the attacks follow.
struct RoundLog {
  // Over an hour of a fast duel, or five minutes of a hundred players. Play goes on past it, unrecorded.
  static constexpr std::size_t max_items = 500'000;

  std::vector<LogEntry> entries;
  std::vector<std::uint8_t> holes;    // Of each row of garbage.
  std::vector<std::uint8_t> targets;  // Those that were drawn at random.
  std::vector<Attack> attacks;

  std::size_t size() const { return entries.size() + holes.size() + targets.size() + attacks.size(); }
  bool complete() const { return size() <= max_items; }

  bool operator==(const RoundLog&) const = default;
};

}  // namespace topout::game
