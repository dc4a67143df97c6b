#pragma once

#include <concepts>

#include "game/rules.hpp"
#include "game/shapes.hpp"

namespace topout::game {

// Locked cells in any layout: a Board, or the columns that a bot searches with.
template <class T>
concept Terrain = requires(const T& terrain, const Shape& shape, Point point) {
  { terrain.solid(point) } -> std::same_as<bool>;
  { terrain.fits(shape, point) } -> std::same_as<bool>;
};

constexpr bool can_spin(Spins spins, Kind kind) {
  return spins == Spins::all || (spins == Spins::t && kind == Kind::T);
}

Spin t_spin(const Terrain auto& terrain, const Shape& shape, Point origin, Point kick) {
  int corners = 0;
  int front_corners = 0;
  for (const Point diagonal : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}}) {
    if (!terrain.solid(origin + shape.hub + diagonal)) continue;
    ++corners;
    if (diagonal.x * shape.nose.x + diagonal.y * shape.nose.y > 0) ++front_corners;
  }
  if (corners < 3) return Spin::none;
  const bool deep_kick = (kick.x == 1 || kick.x == -1) && kick.y == -2;
  return front_corners == 2 || deep_kick ? Spin::full : Spin::mini;
}

bool is_stuck(const Terrain auto& terrain, const Shape& shape, Point origin) {
  const auto can_move = [&](Point side) { return terrain.fits(shape, origin + side); };
  return !can_move(upward) && !can_move(leftward) && !can_move(rightward) && !can_move(downward);
}

// Judges a piece that has just turned into place with the given kick.
Spin judge_spin(Spins spins, const Terrain auto& terrain, const Shape& shape, const Piece& piece, Point kick) {
  if (!can_spin(spins, piece.kind)) return Spin::none;
  const Spin by_corners = piece.kind == Kind::T ? t_spin(terrain, shape, piece.origin, kick) : Spin::none;
  if (by_corners != Spin::none) return by_corners;
  return spins == Spins::all && is_stuck(terrain, shape, piece.origin) ? Spin::mini : Spin::none;
}

}  // namespace topout::game
