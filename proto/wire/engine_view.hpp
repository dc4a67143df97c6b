#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/engine.hpp"
#include "wire/board_view.hpp"
#include "wire/patch.hpp"

// The exact state of an engine, for an owner who predicts it.
namespace topout::wire {

// Above any real game, and low enough that playing on from a server's claim cannot overflow.
inline constexpr Bounds tick_range{0, 1 << 30};
inline constexpr Bounds total_range{0, 100'000'000};
inline constexpr Bounds streak_range{0, 100'000};

struct PacketView : game::Packet {
  static constexpr auto fields() {
    return std::tuple{field("rows", &PacketView::rows, {1, 100'000}),
                      field("hole", &PacketView::hole, {0, game::max_width - 1}),
                      field("due", &PacketView::due, tick_range)};
  }
};

struct EndView : game::End {
  static constexpr auto fields() {
    return std::tuple{field("reason", &EndView::reason), field("tick", &EndView::tick, tick_range)};
  }
};

struct EngineView : game::PieceTimers, game::Streaks, game::Totals {
  std::int64_t ack = 0;
  game::Tick tick = 0;
  std::vector<std::string> rows;
  std::optional<PieceView> piece;
  std::optional<game::Kind> hold;
  bool hold_used = false;
  std::string next;
  std::string orientations;  // A digit for each of the next pieces.
  std::vector<PacketView> garbage;
  int pause_ticks = 0;
  game::Tick last_spawn = 0;
  std::int64_t gap = 0;
  std::optional<EndView> end;

  static constexpr auto fields() {
    using E = EngineView;
    constexpr auto most_next = static_cast<std::int64_t>(decltype(game::EngineState::next)::capacity);
    return std::tuple{
        field("ack", &E::ack),
        field("tick", &E::tick, tick_range),
        field("rows", &E::rows, board_rows),
        field("piece", &E::piece),
        field("fall", &E::fall, total_range),
        field("rest_ticks", &E::rest_ticks, total_range),
        field("resets", &E::resets, total_range),
        field("lowest_row", &E::lowest_row, coordinate_range),
        field("spin", &E::spin),
        field("hold", &E::hold),
        field("hold_used", &E::hold_used),
        field("next", &E::next, {.max = most_next, .alphabet = game::kind_letters}),
        field("orientations", &E::orientations, {.max = most_next, .alphabet = "0123"}),
        field("garbage", &E::garbage, {.max_items = decltype(game::EngineState::garbage)::capacity}),
        field("pause_ticks", &E::pause_ticks, total_range),
        field("last_spawn", &E::last_spawn, tick_range),
        field("gap", &E::gap, {0, (std::int64_t{1} << game::max_height) - 1}),
        field("clears", &E::clears, streak_range),
        field("difficult_clears", &E::difficult_clears, streak_range),
        field("pieces", &E::pieces, total_range),
        field("lines", &E::lines, total_range),
        field("best_combo", &E::best_combo, streak_range),
        field("attack", &E::attack),
        field("score", &E::score),
        field("end", &E::end),
    };
  }
};

// The view must be blank, or of the same engine earlier in its round.
void update_exact_view(const game::Engine& engine, Editor<EngineView>& view);
EngineView exact_view_of(const game::Engine& engine);

// Gives nothing for a view that no game under these rules could have.
std::optional<game::EngineState> state_from(const EngineView& view, const game::Rules& rules);

}  // namespace topout::wire
