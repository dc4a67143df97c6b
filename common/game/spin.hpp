#pragma once

#include "game/board.hpp"
#include "game/rules.hpp"

namespace topout::game {

// Judges a piece that has just turned into place with the given kick.
Spin judge_spin(Spins spins, const Board& board, const Shape& shape, const Piece& piece, Point kick);

}  // namespace topout::game
