#include "wire/engine_view.hpp"

#include "wire/drawing.hpp"

namespace topout::wire {

void update_exact_view(const game::Engine& engine, Editor<EngineView>& view) {
  using E = EngineView;
  const game::EngineState& state = engine.state();
  if (view->pieces != state.totals.pieces || view->rows.empty()) view.set<&E::rows>(state.board.rows());
  view.set_base(state.timers);
  view.set_base(state.streaks);
  view.set_base(state.totals);
  view.set<&E::tick>(state.tick);
  view.set<&E::piece>(piece_of(engine));
  view.set<&E::hold>(state.hold);
  view.set<&E::hold_used>(state.hold_used);
  std::string next;
  std::string orientations;
  for (const game::Deal& deal : state.next) {
    next += game::letter_of(deal.kind);
    orientations += static_cast<char>('0' + deal.orientation);
  }
  view.set<&E::next>(std::move(next));
  view.set<&E::orientations>(std::move(orientations));
  std::vector<PacketView> garbage;
  for (const game::Packet& packet : state.garbage) garbage.push_back({packet});
  view.set<&E::garbage>(std::move(garbage));
  view.set<&E::pause_ticks>(state.pause_ticks);
  view.set<&E::last_spawn>(state.last_spawn);
  view.set<&E::gap>(static_cast<std::int64_t>(state.gap));
  view.set<&E::end>(state.end ? std::optional(EndView{*state.end}) : std::nullopt);
}

EngineView exact_view_of(const game::Engine& engine) {
  EngineView view;
  Editor editor(view);
  update_exact_view(engine, editor);
  return view;
}

std::optional<game::EngineState> state_from(const EngineView& view, const game::Rules& rules) {
  const std::optional<game::Board> board = game::Board::from_rows(rules.width, rules.height, view.rows);
  const auto is_full = [](const std::string& row) { return !row.contains('.'); };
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
