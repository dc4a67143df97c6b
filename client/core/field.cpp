#include "core/field.hpp"

#include <algorithm>
#include <ranges>

namespace topout::core {
namespace {

bool has_lost(const wire::BoardView& board) {
  return board.over && (!board.ending || board.ending->reason != game::Ending::goal);
}

Tile tile_of(std::optional<game::Kind> kind, const wire::BoardView& board, const wire::RulesView& rules) {
  if (has_lost(board) && rules.red_ending) return {Tile::Fill::block, game::Color::red};
  if (has_lost(board) || !kind) return {Tile::Fill::grey};
  return {Tile::Fill::block, rules.colors[*kind]};
}

void stamp(Field& field, const wire::RulesView::Offsets& shape, game::Point origin, Tile tile) {
  for (const auto& [x, y] : shape) field.set(origin + game::Point{x, y}, tile);
}

}  // namespace

Field::Field(int width, int height)
    : width_(width), height_(height), tiles_(static_cast<std::size_t>(width) * height) {}

Tile Field::at(game::Point point) const { return contains(point) ? tiles_[point.y * width_ + point.x] : Tile{}; }

void Field::set(game::Point point, Tile tile) {
  if (contains(point)) tiles_[point.y * width_ + point.x] = tile;
}

bool Field::contains(game::Point point) const {
  return point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
}

Field field_of(const wire::BoardView& board, const wire::RulesView& rules) {
  Field field(rules.width, rules.visible_rows + rules.spawn_rows);
  int y = 0;
  for (const std::string& row : std::views::reverse(board.rows)) {
    while (std::ranges::contains(board.gap, y)) ++y;
    for (int x = 0; const char letter : row) {
      if (letter != '.') field.set({x, y}, tile_of(game::kind_of(letter), board, rules));
      ++x;
    }
    ++y;
  }
  if (const auto& piece = board.piece) {
    const auto& shape = rules.shapes[piece->kind][piece->rot];
    if (rules.ghost) stamp(field, shape, {piece->x, piece->ghost}, {Tile::Fill::ghost, rules.colors[piece->kind]});
    stamp(field, shape, {piece->x, piece->y}, tile_of(piece->kind, board, rules));
  }
  return field;
}

Field field_of(game::Kind kind, const wire::RulesView& rules, Tile::Fill fill) {
  const auto& shape = rules.shapes[kind][0];
  const auto [left, right] = std::ranges::minmax(std::views::elements<0>(shape));
  const auto [bottom, top] = std::ranges::minmax(std::views::elements<1>(shape));
  Field field(right - left + 1, top - bottom + 1);
  stamp(field, shape, {-left, -bottom}, {fill, rules.colors[kind]});
  return field;
}

int danger_percent(const wire::BoardView& board, const wire::RulesView& rules) {
  const auto rows = std::ssize(board.rows) + std::int64_t{board.incoming};
  return static_cast<int>(std::min<std::int64_t>(100 * rows / rules.visible_rows, 100));
}

}  // namespace topout::core
