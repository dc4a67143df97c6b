#include "bot/search.hpp"

#include <algorithm>

#include "bot/stack.hpp"

namespace topout::bot {

std::optional<Move> choose(const game::Engine& engine, int /*level*/, std::uint64_t /*seed*/) {
  const auto cost = [&](const Move& move) {
    Stack stack(engine.state().board, engine.rules().width);
    stack.lock(cells_of(engine.rules(), move.piece), {});
    int sum = 0;
    for (const RowSet column : stack.columns()) {
      sum += height_of(column) * height_of(column) + 40 * (height_of(column) - std::popcount(column));
    }
    return sum;
  };
  const std::vector<Move> moves = reachable_moves(engine);
  if (moves.empty()) return std::nullopt;
  return std::ranges::min(moves, {}, cost);
}

}  // namespace topout::bot
