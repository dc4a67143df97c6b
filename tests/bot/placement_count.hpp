#pragma once

#include <cstdint>
#include <string_view>

#include "bot/reach.hpp"

namespace topout::testing {

// Counts the ways to play a queue from an empty field under `modern`, as public move generators do: without hold or
// half turns, and whatever the spins.
class PlacementCounter {
 public:
  std::int64_t count(std::string_view queue) const { return count_from(bot::Stack(rules_.width), queue); }

 private:
  std::int64_t count_from(const bot::Stack& stack, std::string_view queue) const {
    const bot::Reach reach(mobility_, stack, {*game::kind_of(queue.front()), spawn_});
    if (queue.size() == 1) return reach.count();
    std::int64_t total = 0;
    reach.for_each([&](const game::Piece& piece, game::Spin /*spin*/) {
      bot::Stack after = stack;
      after.lock(game::shape_set(rules_.shapes).of(piece).cells, piece.origin);
      total += count_from(after, queue.substr(1));
    });
    return total;
  }

  using enum game::Action;
  game::Rules rules_{.actions = {left, right, cw, ccw, down, drop}, .spins = game::Spins::none};
  bot::Mobility mobility_{rules_};
  game::Point spawn_ = game::spawn_origin(rules_);
};

}  // namespace topout::testing
