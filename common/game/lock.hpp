#pragma once

#include "game/board.hpp"
#include "game/types.hpp"

namespace topout::game {

// What the locking of one piece did.
struct Lock {
  Tick tick = 0;
  Kind kind = Kind::I;
  Spin spin = Spin::none;
  int lines = 0;
  RowSet rows = 0;  // Where the cleared rows were.
  bool cleared_garbage = false;
  bool all_clear = false;
  int combo = 0;  // These three are 0 for a lock that clears nothing.
  int chain = 0;
  int broken_chain = 0;
  int attack = 0;
  int sent = 0;  // The attack left after cancelling.
  int risen = 0;

  // Worth announcing.
  bool is_feat() const { return lines > 0 || spin != Spin::none; }

  bool operator==(const Lock&) const = default;
};

}  // namespace topout::game
