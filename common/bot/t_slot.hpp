#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "bot/skyline.hpp"
#include "bot/stack.hpp"

// The two hollows that players build for a T to spin into, either way round. `t` marks where it ends up.
//
//   flat:  #..     deep:   #..
//          ttt             ...
//          #t#            #t#
//                          tt
//                         #t#
//
// Spotting them only guides a search. What a T really earns there is for the rules to say when it is played.
namespace topout::bot {

struct TSlot {
  game::Cells cells;
  RowSet rows = 0;
  bool deep = false;
};

// In these two, `x` is the column of the overhang, and `side` the direction in which the slot opens.
inline std::optional<TSlot> flat_slot_at(const Stack& stack, const Skyline& skyline, int x, int side) {
  const int y = skyline[x + 2 * side];
  if (skyline[x + side] >= y || (stack.column(x) >> (y - 1) & 0b111) != 0b101) return std::nullopt;
  return TSlot{{{{x, y}, {x + side, y}, {x + 2 * side, y}, {x + side, y - 1}}}, RowSet{0b11} << (y - 1)};
}

inline std::optional<TSlot> deep_slot_at(const Stack& stack, const Skyline& skyline, int x, int side) {
  const int y = skyline[x + side] - 3;
  if (y < 0 || (stack.column(x) >> y & 0b11111) != 0b10000 || skyline[x + 2 * side] > y + 3) return std::nullopt;
  const bool has_corners = stack.solid({x - side, y}) && stack.solid({x - side, y + 2});
  const bool rests = stack.solid({x + side, y}) || stack.solid({x, y - 1});
  if (!has_corners || !rests || stack.solid({x + side, y + 1})) return std::nullopt;
  return TSlot{{{{x, y}, {x, y + 1}, {x, y + 2}, {x + side, y + 1}}}, RowSet{0b111} << y, true};
}

inline std::optional<TSlot> find_t_slot(const Stack& stack, const Skyline& skyline) {
  for (unsigned columns = skyline.holed_columns(); columns != 0; columns &= columns - 1) {
    const int x = std::countr_zero(columns);
    for (const int side : {-1, 1}) {
      if (skyline[x + side] >= skyline[x]) continue;
      if (const auto slot = flat_slot_at(stack, skyline, x, side)) return slot;
      if (const auto slot = deep_slot_at(stack, skyline, x, side)) return slot;
    }
  }
  return std::nullopt;
}

struct SlotYield {
  int rows = 0;           // Those that no hole spoils.
  int missing_cells = 0;  // To be filled before they clear.
};

// Makes the stack what it will be once the slot's rows are filled in and the T has cleared them.
inline SlotYield spend(const TSlot& slot, Stack& stack) {
  stack.place(slot.cells, {});
  RowSet rows = slot.rows;
  for (const RowSet column : stack.columns()) rows &= ~holes_in(column);
  SlotYield yield{std::popcount(rows)};
  for (const RowSet column : stack.columns()) yield.missing_cells += std::max(height_of(rows) - height_of(column), 0);
  stack.remove(rows);
  return yield;
}

}  // namespace topout::bot
