#pragma once

#include <optional>

#include "bot/stack.hpp"
#include "game/rewards.hpp"

namespace topout::bot {

// A game between two pieces, as far as a search can foresee it.
struct Position {
  Stack stack;
  // The piece that can be played instead of the next: the held one or, while hold is empty, the one that would go
  // there.
  std::optional<game::Kind> spare;
  game::Streaks streaks;
  int played = 0;        // How many pieces of the outlook's queue are used up.
  int garbage_rows = 0;  // They are the stack's lowest.
  int incoming = 0;
  int risen = 0;   // Garbage that has come up under the stack. Its holes are not known, so it only takes away room.
  int attack = 0;  // Since the search began.
  bool lost = false;
};

}  // namespace topout::bot
