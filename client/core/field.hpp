#pragma once

#include <cstdint>
#include <vector>

#include "wire/room_view.hpp"

namespace topout::core {

struct Tile {
  enum class Fill : std::uint8_t { empty, ghost, block, grey };

  Fill fill = Fill::empty;
  game::Color color = game::Color::white;

  bool solid() const { return fill == Fill::block || fill == Fill::grey; }
  bool operator==(const Tile&) const = default;
};

// A picture made of tiles, with y up. What lies outside it is empty and stays so.
class Field {
 public:
  Field(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  Tile at(game::Point point) const;
  void set(game::Point point, Tile tile);

 private:
  bool contains(game::Point point) const;

  int width_;
  int height_;
  std::vector<Tile> tiles_;
};

// The stack, the ghost and the piece, up to the top of the spawn rows.
Field field_of(const wire::BoardView& board, const wire::RulesView& rules);

// One piece with no margin, for hold and previews.
Field field_of(game::Kind kind, const wire::RulesView& rules, Tile::Fill fill = Tile::Fill::block);

// How much of the visible field the stack will fill once the queued garbage has risen: 0-100.
int danger_percent(const wire::BoardView& board, const wire::RulesView& rules);
inline constexpr int alarming_percent = 80;

}  // namespace topout::core
