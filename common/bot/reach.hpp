#pragma once

#include <array>
#include <bit>

#include "bot/mobility.hpp"
#include "bot/stack.hpp"
#include "game/spin.hpp"

namespace topout::bot {

// Everywhere that actions can take one piece, and so everywhere that it can lock.
//
// A position is named by the lower left corner of the piece's box. A lane is all the positions of one orientation in
// one column, a bit for each row, so one shift of a word moves the piece in all of them. Lanes take in what their
// neighbours can send them until none grows.
class Reach {
 public:
  // The mobility and the stack must outlive this. A start that overlaps the stack reaches nothing.
  Reach(const Mobility& mobility, const Stack& stack, const game::Piece& start, game::Spin spin = game::Spin::none);

  // How many different sets of cells the piece can lock in.
  int count() const;

  // Calls `visit(piece, spin)` for each of those, once for each spin that it can have there.
  template <class Visit>
  void for_each(Visit visit) const {
    const bool can_spin = game::can_spin(mobility_.spins, start_.kind);
    for (int orientation = 0; orientation < 4; ++orientation) {
      if (pose(orientation).twin != orientation) continue;
      for (int x = 0; x < stack_.width(); ++x) {
        for (RowSet rows = landings_[{orientation, x}]; rows != 0; rows &= rows - 1) {
          const int y = std::countr_zero(rows);
          const game::Piece piece = piece_at({orientation, x}, y);
          for (SpinSet spins = can_spin ? spins_at({orientation, x}, y) : no_spin; spins != 0; spins &= spins - 1) {
            visit(piece, static_cast<game::Spin>(std::countr_zero(spins)));
          }
        }
      }
    }
  }

 private:
  using SpinSet = unsigned;  // A bit for each game::Spin.
  static constexpr SpinSet no_spin = 1;

  struct Lane {
    int orientation;
    int x;

    Lane beside(int columns) const { return {orientation, x + columns}; }
  };

  // Empty lanes beyond both walls, as far as a turn can look, spare every check of bounds.
  class Lanes {
   public:
    RowSet& operator[](Lane lane) { return rows_[index(lane)]; }
    RowSet operator[](Lane lane) const { return rows_[index(lane)]; }

   private:
    static constexpr int margin = 4;
    static constexpr int stride = game::max_width + margin;
    static std::size_t index(Lane lane) {
      return static_cast<std::size_t>(std::ptrdiff_t{lane.orientation} * stride + lane.x + margin);
    }

    std::array<RowSet, 4 * stride + margin> rows_{};
  };

  const Pose& pose(int orientation) const { return poses_[static_cast<std::size_t>(orientation)]; }
  game::Piece piece_at(Lane lane, int y) const {
    const game::Point low = pose(lane.orientation).shape->low;
    return {start_.kind, {lane.x - low.x, y - low.y}, lane.orientation};
  }

  void explore();
  void find_fits(Lanes& lanes, RowSet rows, auto obstacles_in) const;
  void spread();
  void find_landings();
  RowSet shifted_into(Lane lane) const;
  RowSet slid_into(Lane lane, int direction) const;
  RowSet turned_into(Lane lane, RowSet wanted) const;
  RowSet kicked_into(Lane lane, const Turn& turn, std::size_t kick, RowSet wanted) const;
  RowSet sunk(RowSet rows, RowSet free) const;
  SpinSet spins_at(Lane lane, int y) const;
  SpinSet spins_arriving(Lane lane, int y) const;

  const Mobility& mobility_;
  const std::array<Pose, 4>& poses_;
  const Stack& stack_;
  game::Piece start_;
  game::Spin start_spin_;
  Lanes free_;
  Lanes reached_;
  Lanes landings_;  // Twins are gathered under the first of them.
};

}  // namespace topout::bot
