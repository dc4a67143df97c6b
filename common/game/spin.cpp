#include "game/spin.hpp"

#include <algorithm>
#include <cstdlib>

namespace topout::game {
namespace {

Spin t_spin(const Board& board, const Shape& shape, Point origin, Point kick) {
  constexpr std::array<Point, 4> diagonals = {{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
  int corners = 0;
  int front_corners = 0;
  for (const Point diagonal : diagonals) {
    if (!board.solid(origin + shape.hub + diagonal)) continue;
    ++corners;
    if (diagonal.x * shape.nose.x + diagonal.y * shape.nose.y > 0) ++front_corners;
  }
  if (corners < 3) return Spin::none;
  const bool deep_kick = std::abs(kick.x) == 1 && kick.y == -2;
  return front_corners == 2 || deep_kick ? Spin::full : Spin::mini;
}

bool is_stuck(const Board& board, const Shape& shape, Point origin) {
  return std::ranges::none_of(sides, [&](Point side) { return board.fits(shape, origin + side); });
}

}  // namespace

Spin judge_spin(Spins spins, const Board& board, const Shape& shape, const Piece& piece, Point kick) {
  if (spins == Spins::none) return Spin::none;
  const Spin by_corners = piece.kind == Kind::T ? t_spin(board, shape, piece.origin, kick) : Spin::none;
  if (by_corners != Spin::none) return by_corners;
  return spins == Spins::all && is_stuck(board, shape, piece.origin) ? Spin::mini : Spin::none;
}

}  // namespace topout::game
