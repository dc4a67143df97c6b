#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "game/engine.hpp"

namespace topout::game {

// A position in a round's list of contenders.
using Slot = std::size_t;

struct Entrant {
  int team = 0;  // 0: on a side of their own.
  int send_percent = 100;
  int receive_percent = 100;
  Tick allowance = 0;  // How far the engine may trail the round's clock.

  bool operator==(const Entrant&) const = default;
};

// A lock that cleared rows or was a spin, and where its attack went.
struct Feat {
  Lock lock;
  std::optional<Slot> to;
};

// One player's part in a round.
struct Contender {
  Entrant entrant;
  Engine engine;
  std::size_t side = 0;  // Shared by teammates.
  std::size_t dealt = 0;
  std::optional<Slot> target;
  std::optional<Slot> last_attacker;
  std::optional<Slot> knocked_out_by;
  int knockouts = 0;
  std::optional<Feat> feat;    // The latest.
  std::uint64_t revision = 1;  // Rises whenever any of the above may have changed.

  bool alive() const { return !engine.over(); }
};

}  // namespace topout::game
