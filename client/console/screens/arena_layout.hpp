#pragma once

#include <optional>
#include <vector>

#include "console/screens/card.hpp"

namespace topout::console {

struct Slot {
  Rect area;
  CardShape shape;
};

struct ArenaLayout {
  std::vector<Slot> slots;    // The most important board's comes first.
  std::optional<Rect> crowd;  // For a summary, if there are more boards than slots.
  Rect header;                // This and the next have no height unless there are rows to spare.
  Rect chat;
  Rect footer;
};

struct ArenaNeeds {
  Size screen;  // 80x24 or more.
  int boards = 0;
  bool playing = false;  // The first board is our own, and must be as large as can be.
  Look look;
};

ArenaLayout plan_arena(const ArenaNeeds& needs, const wire::RulesView& rules);

}  // namespace topout::console
