#include "bot/move.hpp"

#include "bot/reach.hpp"

namespace topout::bot {

game::Cells cells_of(const game::Rules& rules, const game::Piece& piece) {
  game::Cells cells = game::shape_set(rules.shapes).of(piece).cells;
  for (game::Point& cell : cells) cell = cell + piece.origin;
  return cells;
}

std::optional<game::Engine> after_hold(const game::Engine& engine) {
  if (engine.state().hold_used) return std::nullopt;
  game::Engine held = engine;
  held.apply(game::Action::hold);
  if (!held.state().hold_used || !held.state().piece) return std::nullopt;
  return held;
}

std::vector<Move> reachable_moves(const game::Engine& engine) {
  std::vector<Move> moves;
  if (!engine.state().piece) return moves;
  const Mobility mobility(engine.rules());
  const Stack stack(engine.state().board, engine.rules().width);
  const auto add_moves = [&](const game::EngineState& state, bool hold) {
    const Reach reach(mobility, stack, *state.piece, state.timers.spin);
    reach.for_each([&](const game::Piece& piece, game::Spin spin) { moves.push_back({hold, piece, spin}); });
  };
  add_moves(engine.state(), false);
  if (const auto held = after_hold(engine)) add_moves(held->state(), true);
  return moves;
}

}  // namespace topout::bot
