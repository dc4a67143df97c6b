#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/recording.hpp"
#include "wire/checked.hpp"

// Replay files. docs/replays.md describes the format.
namespace topout::files {

// Raise it for any change to what a file means. Every older version must still be read.
inline constexpr int replay_version = 1;
// No recordable round is written longer than this.
inline constexpr std::size_t max_replay_bytes = std::size_t{16} << 20U;

struct ReplayPlayer {
  std::string name;
  int team = 0;  // As the round had it.
  bool bot = false;

  bool operator==(const ReplayPlayer&) const = default;
};

// What a replay says that its round does not know.
struct ReplayFacts {
  std::string room;
  std::int64_t finished_at = 0;       // In Unix seconds.
  std::vector<ReplayPlayer> players;  // By slot.

  bool operator==(const ReplayFacts&) const = default;
};

struct Replay {
  ReplayFacts facts;
  game::Recording recording;

  bool operator==(const Replay&) const = default;
};

// Only copies. The round must be one of which game::is_recordable is true.
inline Replay record_replay(const game::Round& round, const ReplayFacts& facts) {
  return {facts, game::recording_of(round)};
}

std::string write_replay(const Replay& replay);

// A mistake says whether the text is no replay at all, or one that is too large, cut short, damaged or newer.
// What this gives is safe to play, though it may not be true: see replay_check.hpp.
wire::Checked<Replay> read_replay(std::string_view text);

}  // namespace topout::files
