#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "game/recording.hpp"

namespace topout::game {

// Gives a real round what a recorded one was given.
class Playback {
 public:
  // The recording must outlive this.
  explicit Playback(const Recording& recording);

  // Leaves the round as it was at the end of that tick. It stops early if the round strays. Where it has been
  // before, it plays on from the nearest snapshot, and the round's log then holds only what came after that.
  void seek(Tick clock);

  // The round has done more than the recording holds, which a true one never makes it do.
  bool strayed() const;

  const Round& round() const { return round_; }

 private:
  struct Mark {
    std::unique_ptr<const Round> round;
    std::size_t played = 0;
  };

  void mark();
  void play_to(Tick clock);
  void advance_to(Tick clock);
  void play_next_entry();

  const Recording* recording_;
  Round round_;
  std::size_t played_ = 0;
  Tick ticks_between_marks_;
  std::vector<Mark> marks_;
};

}  // namespace topout::game
