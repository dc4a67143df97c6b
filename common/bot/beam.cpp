#include "bot/beam.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "bot/features.hpp"
#include "bot/hot.hpp"
#include "bot/reach.hpp"

namespace topout::bot {
namespace {

// Below any line that goes on. What is left of the value still ranks the lost among themselves.
constexpr int value_of_losing = -100'000'000;

TOPOUT_HOT int promise_of(const Outlook& outlook, const Position& position, const Weights& weights) {
  int sum = 0;
  Features(outlook, position, [&](std::size_t index, int times) { sum += weights[index] * times; }).measure();
  return sum;
}

std::uint64_t fingerprint_of(const Line& line) {
  // The value stands in for the streaks and the garbage.
  std::uint64_t hash = 0x8000'0000'0000'0000 | static_cast<std::uint32_t>(line.value);
  const auto mix = [&](std::uint64_t word) { hash = std::rotl((hash ^ word) * 0x9E37'79B9'7F4A'7C15, 32); };
  mix(index_of(line.position.spare.value_or(game::Kind::I)) << 32);
  for (const RowSet column : line.position.stack.columns()) mix(column);
  return hash;
}

constexpr auto is_better = [](const Line& a, const Line& b) {
  return a.value != b.value ? a.value > b.value : a.serial < b.serial;
};

}  // namespace

void Beam::begin(std::span<const Position> positions, int width) {
  open_ply(width);
  for (int number = 0; const Position& position : positions) {
    Line line{position, number++};
    offer(line);
  }
  close_ply();
}

bool Beam::deepen(int width) {
  const auto played = static_cast<std::size_t>(lines_.front().position.played);
  if (played >= outlook_.queue().size()) return false;
  const game::Kind next = outlook_.queue()[played];
  open_ply(width);
  for (const Line& line : lines_) {
    if (line.position.lost) break;
    const std::optional<game::Kind> spare = line.position.spare;
    play(line, next, spare);
    if (spare && spare != next) play(line, *spare, next);
  }
  if (offered_.empty()) return false;
  close_ply();
  return true;
}

bool Beam::is_unanimous() const {
  return std::ranges::count(lines_, lines_.front().first_move, &Line::first_move) == std::ssize(lines_);
}

void Beam::open_ply(int width) {
  width_ = static_cast<std::size_t>(width);
  offered_.clear();
  offered_.reserve(2 * width_);
  seen_.assign(std::bit_ceil(16 * width_), 0);
  value_to_beat_ = std::numeric_limits<int>::min();
}

void Beam::play(const Line& line, game::Kind kind, std::optional<game::Kind> spare) {
  const Reach reach(outlook_.mobility(), line.position.stack, outlook_.spawned(kind, line.position));
  reach.for_each([&](const game::Piece& piece, game::Spin spin) {
    Line longer = line;
    longer.position.spare = spare;
    longer.lead += line.position.attack;
    ++longer.position.played;
    outlook_.lock(longer.position, piece, spin);
    offer(longer);
  });
}

void Beam::offer(Line& line) {
  const Position& position = line.position;
  line.value = value_of_a_row * position.attack + line.lead + promise_of(outlook_, position, weights_);
  if (position.lost) line.value += value_of_losing;
  if (line.value <= value_to_beat_) return;
  const std::uint64_t fingerprint = fingerprint_of(line);
  if (std::exchange(seen_[fingerprint & (seen_.size() - 1)], fingerprint) == fingerprint) return;
  line.serial = serial_++;
  offered_.push_back(line);
  if (offered_.size() == 2 * width_) keep_best();
}

void Beam::keep_best() {
  if (offered_.size() <= width_) return;
  const auto last = offered_.begin() + static_cast<std::ptrdiff_t>(width_ - 1);
  std::ranges::nth_element(offered_, last, is_better);
  value_to_beat_ = last->value;
  offered_.erase(last + 1, offered_.end());
}

void Beam::close_ply() {
  keep_best();
  std::ranges::sort(offered_, is_better);
  std::swap(lines_, offered_);
}

}  // namespace topout::bot
