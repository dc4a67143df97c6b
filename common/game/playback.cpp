#include "game/playback.hpp"

#include <algorithm>
#include <span>
#include <variant>
#include <vector>

namespace topout::game {

Playback::Playback(const Recording& recording) : recording_(&recording) { rewind(); }

void Playback::seek(Tick clock) {
  if (clock < round_->clock()) rewind();
  const std::vector<LogEntry>& entries = recording_->log.entries;
  while (played_ < entries.size() && entries[played_].clock <= clock) {
    advance_to(entries[played_].clock);
    if (strayed()) return;
    play_next_entry();
  }
  advance_to(clock);
}

bool Playback::strayed() const {
  // How far ahead pieces are dealt is no part of the game, so a recording need not hold all that are waiting.
  const std::size_t most_pieces = recording_->pieces.size() + decltype(EngineState::next)::capacity + kind_count;
  return round_->log().size() > recording_->log.size() || round_->pieces().size() > most_pieces;
}

void Playback::rewind() {
  round_.emplace(recording_->setup, Draws{recording_->pieces, recording_->log.holes, recording_->log.targets});
  played_ = 0;
}

// A second at a time, so that a false recording is found out before it has cost much.
void Playback::advance_to(Tick clock) {
  while (round_->clock() < clock && !round_->outcome() && !strayed()) {
    round_->advance_to(std::min(clock, round_->clock() + ticks_per_second));
  }
}

void Playback::play_next_entry() {
  const std::vector<LogEntry>& entries = recording_->log.entries;
  const LogEntry& entry = entries[played_++];
  const Stamp stamp{.tick = entry.clock - entry.lag};
  if (const auto* action = std::get_if<Action>(&entry.what)) {
    round_->apply(entry.slot, std::span(action, 1), stamp);
  } else if (std::holds_alternative<CatchUp>(entry.what)) {
    round_->apply(entry.slot, {}, stamp);
  } else if (const auto* allowance = std::get_if<NewAllowance>(&entry.what)) {
    round_->set_allowance(entry.slot, allowance->ticks);
  } else {
    // Had the round been decided between two forfeits of one tick, the second would not have been logged.
    std::vector<Slot> together = {entry.slot};
    while (played_ < entries.size() && entries[played_].clock == entry.clock && entries[played_].what == entry.what) {
      together.push_back(entries[played_++].slot);
    }
    round_->forfeit(together);
  }
}

}  // namespace topout::game
