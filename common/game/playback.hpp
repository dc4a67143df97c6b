#pragma once

#include <cstddef>
#include <optional>

#include "game/recording.hpp"

namespace topout::game {

// Gives a real round what a recorded one was given.
class Playback {
 public:
  // The recording must outlive this.
  explicit Playback(const Recording& recording);

  // Leaves the round as it was at the end of that tick. Going back plays it again from the start, so seeking cannot
  // differ from playing straight through. It stops early if the round strays.
  void seek(Tick clock);

  // The round has done more than the recording holds, which a true one never makes it do.
  bool strayed() const;

  const Round& round() const { return *round_; }

 private:
  void rewind();
  void advance_to(Tick clock);
  void play_next_entry();

  const Recording* recording_;
  std::optional<Round> round_;
  std::size_t played_ = 0;
};

}  // namespace topout::game
