#include "game/board.hpp"

#include <algorithm>
#include <utility>

namespace topout::game {
namespace {

constexpr int letter_bits = 4;
constexpr std::uint64_t letter_mask = 0xF;
// Garbage is the only letter with its high bit set.
constexpr std::uint64_t garbage_in_every_cell = 0x8888'8888'8888'8888;
static_assert(Board::cell_letters[8] == 'G' && Board::cell_letters.substr(1, kind_count) == kind_letters);

}  // namespace

std::optional<Board> Board::from_rows(int width, int height, std::span<const std::string> rows) {
  if (std::ssize(rows) > height) return std::nullopt;
  Board board(width, height);
  int y = static_cast<int>(rows.size());
  for (const std::string& row : rows) {
    --y;
    if (std::ssize(row) != width) return std::nullopt;
    for (int x = 0; x < width; ++x) {
      const std::size_t letter = cell_letters.find(row[static_cast<std::size_t>(x)]);
      if (letter == std::string_view::npos) return std::nullopt;
      if (letter != 0) board.fill({x, y}, letter);
    }
  }
  return board;
}

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows;
  rows.reserve(static_cast<std::size_t>(stack_height_));
  for (int y = stack_height_ - 1; y >= 0; --y) {
    std::uint64_t letters = letters_[static_cast<std::size_t>(y)];
    for (char& cell : rows.emplace_back(static_cast<std::size_t>(width_), '.')) {
      cell = cell_letters[letters & letter_mask];
      letters >>= letter_bits;
    }
  }
  return rows;
}

bool Board::solid(Point cell) const {
  if (cell.x < 0 || cell.x >= width_ || cell.y < 0) return true;
  return cell.y < stack_height_ && (filled_[static_cast<std::size_t>(cell.y)] >> cell.x & 1) != 0;
}

int Board::drop_distance(const Shape& shape, Point origin) const {
  const Point corner = origin + shape.low;
  const std::uint64_t rows = shape.rows << corner.x;
  int y = std::min(corner.y, stack_height_);
  while (y > 0 && (four_rows_from(y - 1) & rows) == 0) --y;
  return corner.y - y;
}

RowSet Board::garbage_rows() const {
  RowSet rows = 0;
  for (int y = 0; y < stack_height_; ++y) {
    if ((letters_[static_cast<std::size_t>(y)] & garbage_in_every_cell) != 0) rows |= RowSet{1} << y;
  }
  return rows;
}

RowSet Board::column(int x) const {
  RowSet rows = 0;
  for (int y = 0; y < stack_height_; ++y) rows |= (RowSet{filled_[static_cast<std::size_t>(y)]} >> x & 1) << y;
  return rows;
}

void Board::place(const Shape& shape, Point origin, Kind kind) {
  for (const Point offset : shape.cells) {
    if (origin.y + offset.y < height_) fill(origin + offset, index_of(kind) + 1);
  }
}

Board::Cleared Board::clear_full_rows() {
  Cleared cleared;
  if (!std::exchange(has_full_row_, false)) return cleared;
  const auto top = static_cast<std::size_t>(stack_height_);
  auto kept = static_cast<std::size_t>(std::ranges::find(filled_, full_row()) - filled_.begin());
  for (std::size_t y = kept; y < top; ++y) {
    if (filled_[y] == full_row()) {
      cleared.rows |= RowSet{1} << y;
      cleared.had_garbage |= (letters_[y] & garbage_in_every_cell) != 0;
    } else {
      filled_[kept] = filled_[y];
      letters_[kept++] = letters_[y];
    }
  }
  for (std::size_t y = kept; y < top; ++y) letters_[y] = filled_[y] = 0;
  trim_stack();
  return cleared;
}

bool Board::raise(int rows, int hole) {
  const bool stays_inside = stack_height_ + rows <= height_;
  const int entering = std::min(rows, height_);
  stack_height_ = std::min(stack_height_ + rows, height_);
  std::shift_right(filled_.begin(), filled_.begin() + stack_height_, entering);
  std::shift_right(letters_.begin(), letters_.begin() + stack_height_, entering);
  const std::uint64_t garbage = garbage_in_every_cell >> (letter_bits * (max_width - width_));
  std::fill_n(filled_.begin(), entering, static_cast<std::uint16_t>(full_row() & ~(1U << hole)));
  std::fill_n(letters_.begin(), entering, garbage & ~(letter_mask << (letter_bits * hole)));
  trim_stack();
  return stays_inside;
}

void Board::fill(Point cell, std::size_t letter) {
  const auto y = static_cast<std::size_t>(cell.y);
  filled_[y] |= static_cast<std::uint16_t>(1U << cell.x);
  has_full_row_ |= filled_[y] == full_row();
  letters_[y] |= std::uint64_t{letter} << (letter_bits * cell.x);
  stack_height_ = std::max(stack_height_, cell.y + 1);
}

void Board::trim_stack() {
  while (stack_height_ > 0 && filled_[static_cast<std::size_t>(stack_height_ - 1)] == 0) --stack_height_;
}

}  // namespace topout::game
