#pragma once

#include <array>
#include <span>

#include "bot/mobility.hpp"
#include "bot/position.hpp"
#include "game/fixed_queue.hpp"
#include "game/rules.hpp"

namespace topout::bot {

// The piece in play, and the previews.
using Queue = game::FixedQueue<game::Kind, game::max_previews + 1>;

// What is the same for all the positions of a search: the rules, and the pieces in sight.
class Outlook {
 public:
  // The rules must outlive this. `dealt_before` pieces came before the queue's first, which tells where a bag ends.
  Outlook(const game::Rules& rules, const Queue& queue, int dealt_before);

  const game::Rules& rules() const { return rules_; }
  const Mobility& mobility() const { return mobility_; }
  std::span<const game::Kind> queue() const { return {queue_.begin(), queue_.end()}; }

  // How many pieces come before the next of a kind. Beyond the previews, it is a guess from what is left in the bag.
  int wait_for(game::Kind kind, const Position& position) const {
    return waits_[index_of(kind)][static_cast<std::size_t>(position.played)];
  }

  // The rows left between the stack and the place where pieces appear.
  int headroom(const Position& position) const { return door_row_ - position.risen - position.stack.height(); }
  int headroom_at_door(const Position& position) const {
    RowSet cells = 0;
    for (const RowSet column : position.stack.columns().subspan(door_column_, door_width)) cells |= column;
    return door_row_ - position.risen - height_of(cells);
  }

  game::Piece spawned(game::Kind kind, const Position& position) const {
    return {kind, spawn_ + game::Point{0, -position.risen}};
  }

  // Does to a position what a lock does to an engine. A stack that might end the game counts as lost.
  void lock(Position& position, const game::Piece& piece, game::Spin spin) const;

 private:
  static constexpr std::size_t door_width = 4;

  const game::Rules& rules_;
  const game::ShapeSet& shapes_;
  Mobility mobility_;
  Queue queue_;
  game::Point spawn_;
  std::size_t door_column_;
  int door_row_;
  game::PerKind<std::array<int, Queue::capacity + 1>> waits_{};
};

}  // namespace topout::bot
