#pragma once

#include <optional>
#include <vector>

#include "game/engine.hpp"

namespace topout::bot {

// What becomes of one piece: whether hold comes first, and where and how the piece then in play locks.
struct Move {
  bool hold = false;
  game::Piece piece;
  game::Spin spin = game::Spin::none;

  bool operator==(const Move&) const = default;
};

// The cells that a piece covers, sorted by y, then x. Orientations that look alike can cover the same ones.
game::Cells cells_of(const game::Rules& rules, const game::Piece& piece);

// The engine once it has held. Nothing if it may not hold, or if that leaves it with no piece.
std::optional<game::Engine> after_hold(const game::Engine& engine);

// Every move that actions can make from where the piece is now, with hold and without. Each set of cells is listed
// once for each spin with which it can be reached. None while there is no piece.
std::vector<Move> reachable_moves(const game::Engine& engine);

}  // namespace topout::bot
