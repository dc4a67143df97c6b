#pragma once

#include <optional>
#include <vector>

#include "room/match.hpp"

namespace topout::room {

// Keeps each predicting player told of the round's clock and of their own engine's exact state.
class EngineFeed {
 public:
  // After these, the next `publish` tells everything again.
  void forget_all() { told_.clear(); }
  void forget(game::Slot slot);

  void publish(const Match& match, Time now);

 private:
  struct Told {
    std::optional<std::pair<Time, bool>> start_and_pause;
    std::uint64_t revision = 0;  // 0: nothing yet.
    wire::EngineView engine;
  };

  std::vector<Told> told_;
};

}  // namespace topout::room
