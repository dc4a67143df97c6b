#include "tools/bots/tbp_position.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/core.h>

namespace topout::tools::tbp {
namespace {

using game::Action;
using game::Kind;

constexpr int usual_visible_rows = 20;

const game::Shape& shape_of(const game::Piece& piece) { return game::shape_set(game::Shapes::guideline).of(piece); }

// The engine knows more pieces than a player is shown.
std::vector<Kind> shown_queue(const game::Engine& engine) {
  std::vector<Kind> queue{engine.state().piece->kind};
  for (const game::Deal& deal : engine.state().next) {
    if (std::ssize(queue) <= engine.rules().previews) queue.push_back(deal.kind);
  }
  return queue;
}

std::optional<Kind> brought_by_hold(const Position& position) {
  return position.hold || position.queue.size() < 2 ? position.hold : position.queue[1];
}

}  // namespace

std::optional<std::string> obstacle_in(const game::Rules& rules) {
  if (rules.width != columns) return fmt::format("a field {} columns wide", rules.width);
  if (rules.visible_rows < usual_visible_rows) return fmt::format("a field of {} rows", rules.visible_rows);
  if (rules.shapes != game::Shapes::guideline) return fmt::format("`{}` shapes", wire::name_of(rules.shapes));
  if (rules.kicks == game::Kicks::none) return "turns without kicks";
  for (const Action action : {Action::left, Action::right, Action::cw, Action::ccw, Action::hold}) {
    if (!rules.actions.contains(action)) return fmt::format("play without `{}`", wire::name_of(action));
  }
  return std::nullopt;
}

Randomizer randomizer_of(const game::Rules& rules) {
  return rules.dealing == game::Dealing::bag ? Randomizer::seven_bag : Randomizer::uniform;
}

Position position_of(const game::Engine& engine) {
  const game::EngineState& state = engine.state();
  return {.board = *game::Board::from_rows(columns, rows, state.board.rows()),
          .hold = state.hold,
          .queue = shown_queue(engine),
          .combo = state.streaks.clears,
          .back_to_back = state.streaks.difficult_clears > 0};
}

Start start_at(const Position& position, RandomizerState randomizer) {
  Start start{.hold = position.hold,
              .queue = position.queue,
              .combo = position.combo,
              .back_to_back = position.back_to_back,
              .randomizer = std::move(randomizer)};
  const std::vector<std::string> from_top = position.board.rows();
  for (std::size_t y = 0; y < from_top.size(); ++y) {
    std::ranges::transform(from_top[from_top.size() - 1 - y], start.board[y].begin(),
                           [](char letter) { return wire::named<Cell>({&letter, 1}); });
  }
  return start;
}

// In the protocol, every piece turns about the cell that is its origin when it spawns.
game::Piece piece_at(const Location& location) {
  const game::Piece piece{.kind = location.kind, .orientation = static_cast<int>(location.orientation)};
  game::Cells cells = shape_of({.kind = location.kind}).cells;
  for (game::Point& cell : cells) {
    for (int turn = 0; turn < piece.orientation; ++turn) cell = {cell.y, -cell.x};
  }
  const game::Point low{std::ranges::min(cells, {}, &game::Point::x).x, std::ranges::min(cells, {}, &game::Point::y).y};
  const game::Point our_low = shape_of(piece).low;
  return piece.moved({location.x + low.x - our_low.x, location.y + low.y - our_low.y});
}

std::optional<std::string> fault_in(const Location& location, const Position& position) {
  if (location.kind != position.queue.front() && location.kind != brought_by_hold(position)) {
    return fmt::format("is neither the {} in play nor what hold would bring", letter_of(position.queue.front()));
  }
  const game::Piece piece = piece_at(location);
  const game::Shape& shape = shape_of(piece);
  if (!game::Board(columns, rows).fits(shape, piece.origin)) return "is outside the field";
  if (!position.board.fits(shape, piece.origin)) return "overlaps the stack";
  if (position.board.fits(shape, piece.origin + game::downward)) return "rests on nothing";
  return std::nullopt;
}

Position after(Position position, const Move& move) {
  const auto take_next = [&position] {
    const Kind next = position.queue.front();
    position.queue.erase(position.queue.begin());
    return next;
  };
  const game::Piece piece = piece_at(move.location);
  if (const Kind in_play = take_next(); in_play != piece.kind && !std::exchange(position.hold, in_play)) take_next();

  position.board.place(shape_of(piece), piece.origin, piece.kind);
  const int lines = std::popcount(position.board.clear_full_rows().rows);
  position.combo = lines > 0 ? position.combo + 1 : 0;
  if (lines > 0) position.back_to_back = lines == 4 || move.spin != wire::name_of(game::Spin::none);
  return position;
}

std::optional<std::vector<Kind>> new_pieces(const Position& believed, const Position& actual) {
  if (believed.queue.size() > actual.queue.size()) return std::nullopt;
  const std::vector<Kind> pieces(actual.queue.begin() + std::ssize(believed.queue), actual.queue.end());
  Position told = believed;
  for (const Kind kind : pieces) told.queue.push_back(kind);
  return told == actual ? std::optional(pieces) : std::nullopt;
}

RandomizerState PieceCounter::count(const game::Engine& engine) {
  if (randomizer_of(engine.rules()) != Randomizer::seven_bag) return {.kind = randomizer_of(engine.rules())};
  const game::EngineState& state = engine.state();
  const std::vector<Kind> queue = shown_queue(engine);
  const int first = state.totals.pieces + (state.hold ? 1 : 0);
  const int end = first + static_cast<int>(queue.size());
  // A piece that came out of the hold was dealt at some other time.
  for (int place = first + (state.hold_used ? 1 : 0); place < end; ++place) {
    bag_[place] = queue[static_cast<std::size_t>(place - first)];
  }
  const int bag_start = end - end % static_cast<int>(game::kind_count);
  std::erase_if(bag_, [&](const auto& entry) { return entry.first < bag_start || entry.first >= end; });

  std::vector<Kind> left;
  for (const char letter : game::kind_letters) left.push_back(*game::kind_of(letter));
  for (const auto& [place, kind] : bag_) std::erase(left, kind);
  return {.kind = Randomizer::seven_bag, .bag = left};
}

}  // namespace topout::tools::tbp
