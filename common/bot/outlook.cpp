#include "bot/outlook.hpp"

#include <algorithm>
#include <bit>

#include "bot/hot.hpp"

namespace topout::bot {
namespace {

// The lowest row that a new piece can need, or that of the gate.
int door_row_of(const game::Rules& rules) {
  int row = rules.also_ends_on == game::ExtraEnding::gate_filled ? rules.visible_rows - 1 : rules.visible_rows;
  for (const auto& orientations : game::shape_set(rules.shapes).shapes) {
    for (const game::Shape& shape : std::span(orientations).first(rules.random_orientation ? 4 : 1)) {
      row = std::min(row, game::spawn_origin(rules).y + shape.low.y);
    }
  }
  return row;
}

int likely_wait_after(std::span<const game::Kind> queue, int dealt_before, game::Kind kind, game::Dealing dealing) {
  constexpr int bag = game::kind_count;
  if (dealing == game::Dealing::uniform) return bag - 1;
  const int drawn = (dealt_before + static_cast<int>(queue.size())) % bag;
  const auto seen_of_bag = queue.last(std::min(queue.size(), static_cast<std::size_t>(drawn)));
  const int left = bag - drawn;
  return std::ranges::contains(seen_of_bag, kind) ? left + bag / 2 : left / 2;
}

}  // namespace

Outlook::Outlook(const game::Rules& rules, const Queue& queue, int dealt_before)
    : rules_(rules),
      shapes_(game::shape_set(rules.shapes)),
      mobility_(rules),
      queue_(queue),
      spawn_(game::spawn_origin(rules)),
      door_column_(static_cast<std::size_t>((rules.width - 1) / 2 - 1)),
      door_row_(door_row_of(rules)) {
  for (std::size_t index = 0; index < game::kind_count; ++index) {
    const auto kind = static_cast<game::Kind>(index);
    auto& waits = waits_[index];
    waits[queue.size()] = likely_wait_after(this->queue(), dealt_before, kind, rules.dealing);
    for (std::size_t at = queue.size(); at-- > 0;) waits[at] = this->queue()[at] == kind ? 0 : waits[at + 1] + 1;
  }
}

TOPOUT_HOT void Outlook::lock(Position& position, const game::Piece& piece, game::Spin spin) const {
  const game::Shape& shape = shapes_.of(piece);
  const RowSet rows = position.stack.lock(shape.cells, piece.origin);
  if (rows == 0) {
    position.streaks.clears = 0;
    position.lost = piece.origin.y + shape.low.y + position.risen >= rules_.visible_rows;
    const int rising = std::min(position.incoming, rules_.garbage_cap);
    position.incoming -= rising;
    position.risen += rising;
  } else {
    const int garbage_rows = std::popcount(rows & rows_below(position.garbage_rows));
    game::Lock lock{.spin = spin,
                    .lines = std::popcount(rows),
                    .cleared_garbage = garbage_rows > 0,
                    .all_clear = position.risen == 0 && position.stack.height() == 0};
    position.streaks.count(rules_, lock);
    const int attack = game::attack_of(rules_, lock);
    position.attack += attack;
    position.incoming -= std::min(position.incoming, attack);
    position.garbage_rows -= garbage_rows;
  }
  position.lost |= headroom_at_door(position) < 0 || position.stack.height() + position.risen > rules_.height;
}

}  // namespace topout::bot
