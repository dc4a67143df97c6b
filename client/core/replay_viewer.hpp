#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/replay_clock.hpp"
#include "files/replay.hpp"
#include "game/playback.hpp"
#include "wire/server_messages.hpp"

namespace topout::core {

// Tells of a replay as a server tells a spectator of a room, so that the same screens draw both. Seats are slots.
class ReplayViewer {
 public:
  struct Update {
    std::optional<wire::RoomView> room;  // At first, and whenever the result comes or goes.
    wire::State state;                   // The fields that have changed.
  };

  explicit ReplayViewer(files::Replay replay);
  // The playback points at our replay.
  ReplayViewer(const ReplayViewer&) = delete;
  ReplayViewer& operator=(const ReplayViewer&) = delete;

  // Comes first, unless the replay is known to be true. One that fails must not be shown.
  std::optional<wire::Mistake> verify();

  // Plays to the clock's tick, and gives what differs from the last update.
  Update update();

  ReplayClock& clock() { return clock_; }
  const ReplayClock& clock() const { return clock_; }
  const files::Replay& replay() const { return replay_; }

  // For a timeline: how much was attacked in each of so many equal stretches, in percent of the fiercest.
  std::vector<int> attack_profile(std::size_t stretches) const;

 private:
  struct Shown {
    wire::BoardView view;
    std::uint64_t revision = 0;
  };

  wire::State redraw_boards(bool afresh);

  files::Replay replay_;
  game::Playback playback_{replay_.recording};
  ReplayClock clock_{replay_.recording.ticks};
  wire::RoomView room_;
  std::vector<Shown> boards_;
};

}  // namespace topout::core
