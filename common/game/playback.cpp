#include "game/playback.hpp"

#include <algorithm>
#include <span>
#include <variant>
#include <vector>

namespace topout::game {
namespace {

// Each copies every engine. More would cost memory, and seeking is already quicker than a frame.
constexpr Tick most_marks = 32;

}  // namespace

Playback::Playback(const Recording& recording)
    : recording_(&recording),
      round_(recording.setup, {recording.pieces, recording.log.holes, recording.log.targets}),
      ticks_between_marks_(recording.ticks / most_marks + 1) {
  mark();
}

void Playback::seek(Tick clock) {
  const Mark& nearest = marks_[std::min(static_cast<std::size_t>(clock / ticks_between_marks_), marks_.size() - 1)];
  if (clock < round_.clock() || nearest.round->clock() > round_.clock()) {
    round_.restore(*nearest.round);
    played_ = nearest.played;
  }
  const Tick end = std::min(clock, recording_->ticks);
  for (Tick next = marks_.back().round->clock() + ticks_between_marks_; next <= end; next += ticks_between_marks_) {
    play_to(next);
    if (round_.outcome() || strayed()) break;
    mark();
  }
  play_to(clock);
}

void Playback::mark() { marks_.push_back({round_.snapshot(), played_}); }

void Playback::play_to(Tick clock) {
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
  return round_.log().size() > recording_->log.size() || round_.pieces().size() > most_pieces;
}

// A second at a time, so that a false recording is found out before it has cost much.
void Playback::advance_to(Tick clock) {
  while (round_.clock() < clock && !round_.outcome() && !strayed()) {
    round_.advance_to(std::min(clock, round_.clock() + ticks_per_second));
  }
}

void Playback::play_next_entry() {
  const std::vector<LogEntry>& entries = recording_->log.entries;
  const LogEntry& entry = entries[played_++];
  const Stamp stamp{.tick = entry.clock - entry.lag};
  if (const auto* action = std::get_if<Action>(&entry.what)) {
    round_.apply(entry.slot, std::span(action, 1), stamp);
  } else if (std::holds_alternative<CatchUp>(entry.what)) {
    round_.apply(entry.slot, {}, stamp);
  } else if (const auto* allowance = std::get_if<NewAllowance>(&entry.what)) {
    round_.set_allowance(entry.slot, allowance->ticks);
  } else {
    // Had the round been decided between two forfeits of one tick, the second would not have been logged.
    std::vector<Slot> together = {entry.slot};
    while (played_ < entries.size() && entries[played_].clock == entry.clock && entries[played_].what == entry.what) {
      together.push_back(entries[played_++].slot);
    }
    round_.forfeit(together);
  }
}

}  // namespace topout::game
