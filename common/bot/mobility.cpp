#include "bot/mobility.hpp"

#include <algorithm>

#include "game/kicks.hpp"

namespace topout::bot {
namespace {

using game::Action;

Mobility::Sideways sideways_by(game::ActionSet actions, Action step, Action slide) {
  if (actions.contains(step)) return Mobility::Sideways::by_columns;
  return actions.contains(slide) ? Mobility::Sideways::to_the_wall : Mobility::Sideways::never;
}

Mobility::Downwards downwards_by(const game::Rules& rules) {
  using enum Mobility::Downwards;
  if (!rules.actions.contains(Action::down)) return never;
  if (rules.down != game::DownAction::adds_gravity_step) return by_rows;
  return rules.lock_delay_ticks > 0 ? by_pairs : by_pairs_or_lock;
}

Pose pose_of(const game::Rules& rules, game::Kind kind, int orientation) {
  const auto& shapes = game::shape_set(rules.shapes).shapes[index_of(kind)];
  const game::Shape& shape = shapes[static_cast<std::size_t>(orientation)];
  Pose pose{&shape, shape.cells,
            static_cast<int>(std::ranges::find(shapes, shape.rows, &game::Shape::rows) - shapes.begin())};
  for (game::Point& cell : pose.cells) cell = {cell.x - shape.low.x, cell.y - shape.low.y};
  for (const Action action : {Action::cw, Action::ccw, Action::flip}) {
    if (!rules.actions.contains(action)) continue;
    const int from = (orientation + 4 - quarters_of(action)) % 4;
    const game::Point low = shapes[static_cast<std::size_t>(from)].low;
    pose.turns_into.push(
        {from, {shape.low.x - low.x, shape.low.y - low.y}, game::kicks_for(rules.kicks, kind, from, orientation)});
  }
  return pose;
}

}  // namespace

int quarters_of(Action action) {
  if (action == Action::cw) return 1;
  if (action == Action::flip) return 2;
  return action == Action::ccw ? 3 : 0;
}

Mobility::Mobility(const game::Rules& rules)
    : spins(rules.spins),
      left(sideways_by(rules.actions, Action::left, Action::left_wall)),
      right(sideways_by(rules.actions, Action::right, Action::right_wall)),
      down(downwards_by(rules)),
      floor(rules.actions.contains(Action::floor)),
      roams(left == Sideways::by_columns && right == Sideways::by_columns && down == Downwards::by_rows &&
            (rules.actions.contains(Action::cw) || rules.actions.contains(Action::ccw))) {
  for (std::size_t kind = 0; kind < game::kind_count; ++kind) {
    for (int orientation = 0; orientation < 4; ++orientation) {
      poses[kind][static_cast<std::size_t>(orientation)] = pose_of(rules, static_cast<game::Kind>(kind), orientation);
    }
  }
}

}  // namespace topout::bot
