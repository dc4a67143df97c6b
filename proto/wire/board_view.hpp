#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wire/enum_names.hpp"
#include "wire/limits.hpp"

// One player's game, as it is drawn.
namespace topout::wire {

inline constexpr Bounds coordinate_range{-128, 1 << 20};
inline constexpr Bounds cleared_rows{0, game::max_height - 1, 0, 4};
inline constexpr Bounds board_rows{1, game::max_width, 0, game::max_height, ".GIOTJLSZ"};

struct PieceView {
  game::Kind kind = game::Kind::I;
  int x = 0;
  int y = 0;
  int rot = 0;
  int ghost = 0;

  static constexpr auto fields() {
    return std::tuple{
        field("kind", &PieceView::kind),
        field("x", &PieceView::x, coordinate_range),
        field("y", &PieceView::y, coordinate_range),
        field("rot", &PieceView::rot, {0, 3}),
        field("ghost", &PieceView::ghost, coordinate_range),
    };
  }
  bool operator==(const PieceView&) const = default;
};

// The latest lock that cleared rows or was a spin.
struct ClearView {
  game::Tick tick = 0;
  std::vector<int> rows;  // Where they were, lowest first.
  std::string name;       // "T-spin double, combo 3"
  int attack = 0;
  int sent = 0;
  std::optional<Seat> to;

  static constexpr auto fields() {
    return std::tuple{
        field("tick", &ClearView::tick, count_range),     field("rows", &ClearView::rows, cleared_rows),
        field("name", &ClearView::name, sentence_length), field("attack", &ClearView::attack, count_range),
        field("sent", &ClearView::sent, count_range),     field("to", &ClearView::to, seat_range),
    };
  }
  bool operator==(const ClearView&) const = default;
};

struct EndingView {
  game::Tick tick = 0;
  game::Ending reason = game::Ending::block_out;
  std::string text;        // The reason in a few words.
  std::optional<Seat> by;  // Who is credited with the knock-out.

  static constexpr auto fields() {
    return std::tuple{
        field("tick", &EndingView::tick, count_range),
        field("reason", &EndingView::reason),
        field("text", &EndingView::text, sentence_length),
        field("by", &EndingView::by, seat_range),
    };
  }
  bool operator==(const EndingView&) const = default;
};

struct BoardView {
  Seat seat = 0;
  std::int64_t ack = 0;
  std::optional<PieceView> piece;
  std::vector<std::string> rows;  // Top row first, without the empty rows above the stack.
  std::vector<int> gap;           // Cleared rows to draw as empty during the pause after a clear, lowest first.
  std::string next;
  std::optional<game::Kind> hold;
  bool hold_used = false;
  int incoming = 0;
  int pieces = 0;
  int lines = 0;
  std::int64_t score = 0;
  int level = 1;
  std::int64_t attack = 0;
  int knockouts = 0;
  std::optional<Seat> target;
  std::optional<ClearView> clear;
  bool over = false;
  std::optional<EndingView> ending;

  static constexpr auto fields() {
    using B = BoardView;
    return std::tuple{
        key_field("seat", &B::seat, seat_range),
        field("ack", &B::ack),
        field("piece", &B::piece),
        field("rows", &B::rows, board_rows),
        field("gap", &B::gap, cleared_rows),
        field("next", &B::next, {.max = game::max_previews, .alphabet = game::kind_letters}),
        field("hold", &B::hold),
        field("hold_used", &B::hold_used),
        field("incoming", &B::incoming, count_range),
        field("pieces", &B::pieces, count_range),
        field("lines", &B::lines, count_range),
        field("score", &B::score),
        field("level", &B::level, count_range),
        field("attack", &B::attack),
        field("knockouts", &B::knockouts, count_range),
        field("target", &B::target, seat_range),
        field("clear", &B::clear),
        field("over", &B::over),
        field("ending", &B::ending),
    };
  }
  bool operator==(const BoardView&) const = default;
};

}  // namespace topout::wire
