#include "wire/engine_view.hpp"

#include "wire/drawing.hpp"

namespace topout::wire {

EngineView exact_view_of(const game::Engine& engine) {
  const game::EngineState& state = engine.state();
  EngineView view{state.timers, state.streaks, state.totals};
  view.tick = state.tick;
  view.rows = state.board.rows();
  view.piece = piece_of(engine);
  view.hold = state.hold;
  view.hold_used = state.hold_used;
  for (const game::Deal& deal : state.next) {
    view.next += game::letter_of(deal.kind);
    view.orientations += static_cast<char>('0' + deal.orientation);
  }
  for (const game::Packet& packet : state.garbage) view.garbage.push_back({packet});
  view.pause_ticks = state.pause_ticks;
  view.last_spawn = state.last_spawn;
  view.gap = static_cast<std::int64_t>(state.gap);
  if (state.end) view.end = {*state.end};
  return view;
}

std::optional<game::EngineState> state_from(const EngineView& view, const game::Rules& rules) {
  const std::optional<game::Board> board = game::Board::from_rows(rules.width, rules.height, view.rows);
  const auto is_full = [](const std::string& row) { return row.find('.') == std::string::npos; };
  if (!board || std::ranges::any_of(view.rows, is_full) || view.next.size() != view.orientations.size())
    return std::nullopt;
  game::EngineState state{.board = *board,
                          .tick = view.tick,
                          .timers = view,
                          .hold = view.hold,
                          .hold_used = view.hold_used,
                          .pause_ticks = view.pause_ticks,
                          .last_spawn = view.last_spawn,
                          .gap = static_cast<game::RowSet>(view.gap),
                          .streaks = view,
                          .totals = view,
                          .end = view.end};
  if (view.piece) {
    state.piece = {view.piece->kind, {view.piece->x, view.piece->y}, view.piece->rot};
    const bool fits = board->fits(game::shape_set(rules.shapes).of(*state.piece), state.piece->origin);
    if (!fits || view.end || view.pause_ticks > 0) return std::nullopt;
  }
  for (std::size_t index = 0; index < view.next.size(); ++index) {
    state.next.push({*game::kind_of(view.next[index]), static_cast<std::uint8_t>(view.orientations[index] - '0')});
  }
  for (const game::Packet& packet : view.garbage) {
    if (packet.hole >= rules.width) return std::nullopt;
    state.garbage.push(packet);
  }
  return state;
}

}  // namespace topout::wire
