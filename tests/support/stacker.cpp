#include "support/stacker.hpp"

#include <limits>

namespace topout::testing {
namespace {

using game::Action;

// Low is good, and each covered gap is bad.
int cost_of_landing(const game::Engine& engine) {
  const game::Point origin = engine.state().piece->origin + game::Point{0, -engine.drop_distance()};
  const game::Cells& cells = engine.shape().cells;
  int cost = 0;
  for (const game::Point cell : cells) {
    const game::Point below = cell + game::downward;
    const bool covers_gap = !engine.state().board.solid(origin + below) && !std::ranges::contains(cells, below);
    cost += origin.y + cell.y + (covers_gap ? 12 : 0);
  }
  return cost;
}

}  // namespace

std::vector<Action> tidy_move(const game::Engine& engine) {
  std::vector<Action> best;
  if (!engine.state().piece) return best;
  int lowest_cost = std::numeric_limits<int>::max();
  for (std::size_t turns = 0; turns < 4; ++turns) {
    for (const Action direction : {Action::left, Action::right}) {
      game::Engine trial = engine;
      std::vector<Action> actions(turns, Action::cw);
      for (const Action turn : actions) trial.apply(turn);
      for (int shifts = 0; shifts <= engine.rules().width / 2 + 1; ++shifts) {
        if (const int cost = cost_of_landing(trial); cost < lowest_cost) {
          lowest_cost = cost;
          best = actions;
        }
        trial.apply(actions.emplace_back(direction));
      }
    }
  }
  game::Engine trial = engine;
  for (const Action action : best) trial.apply(action);
  const Action descent = engine.rules().actions.contains(Action::drop) ? Action::drop : Action::down;
  for (int presses = 0; presses < game::max_height && !trial.apply(best.emplace_back(descent));) ++presses;
  return best;
}

}  // namespace topout::testing
