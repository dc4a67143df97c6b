#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <optional>
#include <utility>

#include "bot/outlook.hpp"
#include "bot/skyline.hpp"
#include "bot/t_slot.hpp"
#include "bot/terms.hpp"
#include "game/spin.hpp"

namespace topout::bot {

// Measures a position, and calls `tally(index, times)` for each weight that applies. The search sums these, and the
// tuner fits the weights to them.
template <class Tally>
class Features {
 public:
  Features(const Outlook& outlook, const Position& position, Tally tally)
      : outlook_(outlook), position_(position), tally_(tally), stack_(position.stack), skyline_(stack_) {}

  void measure() {
    measure_standing();
    measure_all_clear();
    if (game::can_spin(outlook_.rules().spins, game::Kind::T)) spend_t_slots();
    measure_holes();
    measure_surface();
  }

 private:
  // The column and the row are those of the term's table.
  template <Term Which>
  void count(int times, int column = 0, int row = 0) {
    constexpr TermShape shape = term_shapes[static_cast<std::size_t>(Which)];
    constexpr int start = term_starts[static_cast<std::size_t>(Which)];
    const int entry = std::clamp(row, 0, shape.rows - 1) * shape.columns + std::clamp(column, 0, shape.columns - 1);
    tally_(std::size_t{start} + static_cast<std::size_t>(entry), times);
  }
  template <Term Which>
  void pick(int column, int row = 0) {
    count<Which>(1, column, row);
  }

  void measure_standing() {
    const int headroom = outlook_.headroom(position_) - position_.incoming;
    count<Term::height>(stack_.height());
    pick<Term::headroom>(headroom);
    pick<Term::headroom_at_door>(outlook_.headroom_at_door(position_) - position_.incoming);
    count<Term::garbage_due>(position_.incoming + position_.risen);
    if (position_.spare) pick<Term::spare>(static_cast<int>(*position_.spare));
    pick<Term::chain>(position_.streaks.difficult_clears);
    pick<Term::combo>(position_.streaks.clears);
  }

  // For a low stack without holes: the pieces that would fill it level, or level with one row more.
  void measure_all_clear() {
    const int height = stack_.height();
    if (height > 4 || skyline_.holed_columns() != 0 || position_.risen > 0) return;
    int gaps = 0;
    for (int x = 0; x < stack_.width(); ++x) gaps += height - skyline_[x];
    if (gaps % 4 != 0) gaps += stack_.width();
    if (gaps % 4 == 0) pick<Term::pieces_to_all_clear>(gaps / 4);
  }

  void spend_t_slots() {
    int slots = 0;
    for (; slots < 2; ++slots) {
      const std::optional<TSlot> slot = find_t_slot(stack_, skyline_);
      if (!slot) break;
      Stack spent = stack_;
      const SlotYield yield = spend(*slot, spent);
      if (yield.rows == 0) break;
      if (slot->deep) {
        pick<Term::deep_slot>(yield.missing_cells, yield.rows - 1);
      } else {
        pick<Term::flat_slot>(yield.missing_cells, yield.rows - 1);
      }
      stack_ = spent;
      skyline_ = Skyline(stack_);
    }
    pick<Term::t_supply>(outlook_.wait_for(game::Kind::T, position_),
                         slots + (position_.spare == game::Kind::T ? 3 : 0));
  }

  void measure_holes() {
    RowSet holed_rows = 0;
    int cover_of_top_hole = 0;
    for (unsigned columns = skyline_.holed_columns(); columns != 0; columns &= columns - 1) {
      const int x = std::countr_zero(columns);
      const RowSet holes = holes_in(stack_.column(x));
      const int cover = skyline_[x] - height_of(holes);
      if (height_of(holes) > height_of(holed_rows)) cover_of_top_hole = cover;
      holed_rows |= holes;
      count<Term::holes>(std::popcount(holes));
      count<Term::hole_runs>(std::popcount(holes & ~(holes >> 1)));
      count<Term::cover>(std::min(cover, 6));
      measure_overhang(x, holes, -1);
      measure_overhang(x, holes, 1);
    }
    if (holed_rows == 0) return;
    count<Term::holed_rows>(std::popcount(holed_rows));
    pick<Term::few_holed_rows>(std::popcount(holed_rows) - 1);
    pick<Term::cover_of_top_hole>(cover_of_top_hole - 1);
    RowSet before = ~RowSet{0};
    int transitions = 0;
    for (const RowSet column : stack_.columns()) {
      transitions += std::popcount((std::exchange(before, column) ^ column) & holed_rows);
    }
    count<Term::holed_row_transitions>(transitions + std::popcount(~before & holed_rows));
  }

  void measure_overhang(int x, RowSet holes, int side) {
    const int beside = skyline_[x + side];
    if (holes >> beside == 0) return;
    count<Term::overhangs>(std::popcount(holes >> beside), 0);
    count<Term::overhangs>(std::popcount(holes >> std::max(beside, skyline_[x + 2 * side])), 1);
    // A notch is where a deep slot begins: one cell for the T's nose, in the side of a drop.
    const int top = skyline_[x];
    const bool is_notch = beside <= top - 3 && height_of(holes) == top - 1 && skyline_[x - side] <= top;
    if (is_notch) pick<Term::notch>(skyline_[x + 2 * side] - top + 1);
  }

  void measure_surface() {
    int well = 0;
    int cells = 0;
    int parity = 0;
    for (int x = 0; x < stack_.width(); ++x) {
      if (skyline_[x] < skyline_[well]) well = x;
      cells += std::popcount(stack_.column(x));
      parity += (skyline_[x] & 1) * (1 - 2 * (x & 1));
    }
    count<Term::cells>(cells);
    pick<Term::parity>(std::abs(parity));

    RowSet ready = ~RowSet{0};
    for (int x = 0; x < stack_.width(); ++x) {
      if (x == well) continue;
      ready &= stack_.column(x);
      const int left = relief(x, x - 1, well);
      const int right = relief(x, x + 1, well);
      pick<Term::relief>(std::min(left, right), std::max(left, right));
      if (x > 0 && x - 1 != well) count<Term::bumps>(std::abs(skyline_[x] - skyline_[x - 1]));
    }
    measure_depths(well);
    measure_well(well, std::countr_one(ready >> skyline_[well]));
  }

  // 0 for the well, 1 to 8 for a step of -3 to +4, and 9 for a wall.
  int relief(int x, int neighbour, int well) const {
    if (neighbour == well) return 0;
    return skyline_[neighbour] == Skyline::wall ? 9 : std::clamp(skyline_[neighbour] - skyline_[x], -3, 4) + 4;
  }

  void measure_depths(int well) {
    int squares = 0;
    for (int x = 0; x < stack_.width(); ++x) {
      const int depth = std::max(std::min(skyline_[x - 1], skyline_[x + 1]) - skyline_[x], 0);
      count<Term::pits>(depth * (depth + 1) / 2);
      squares += (skyline_[x] - skyline_[well]) * (skyline_[x] - skyline_[well]);
    }
    count<Term::unevenness>(squares / 8);
  }

  void measure_well(int well, int ready_rows) {
    const int low_side = skyline_[well - 1] <= skyline_[well + 1] ? -1 : 1;
    const int low = skyline_[well + low_side];
    const int high = skyline_[well - low_side];
    pick<Term::well_place>(std::min(well, stack_.width() - 1 - well), low - skyline_[well]);
    const auto step_beyond = [&](int side) {
      return std::clamp(skyline_[well + 2 * side] - skyline_[well + side], -1, 2) + 1;
    };
    if (high != Skyline::wall) pick<Term::well_mouth>(4 * step_beyond(low_side) + step_beyond(-low_side), high - low);
    pick<Term::ready_rows>(ready_rows);
    pick<Term::i_supply>(outlook_.wait_for(game::Kind::I, position_) / 2,
                         (ready_rows >= 4 ? 1 : 0) + (position_.spare == game::Kind::I ? 2 : 0));
  }

  const Outlook& outlook_;
  const Position& position_;
  Tally tally_;
  Stack stack_;
  Skyline skyline_;
};

}  // namespace topout::bot
