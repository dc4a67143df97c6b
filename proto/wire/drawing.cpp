#include "wire/drawing.hpp"

#include <bit>

#include <fmt/core.h>

#include "wire/room_view.hpp"

namespace topout::wire {
namespace {

std::vector<int> rows_in(game::RowSet set) {
  std::vector<int> rows;
  for (; set != 0; set &= set - 1) rows.push_back(std::countr_zero(set));
  return rows;
}

std::string previews_of(const game::Engine& engine) {
  std::string letters;
  for (const game::Deal& deal : engine.state().next) {
    if (std::ssize(letters) == engine.rules().previews) break;
    letters += game::letter_of(deal.kind);
  }
  return letters;
}

std::string clear_name(const game::Lock& lock) {
  constexpr auto alone = spelled("", "Single", "Double", "Triple", "Quad");
  constexpr auto after_spin = spelled("", " single", " double", " triple", " quad");
  const auto lines = static_cast<std::size_t>(lock.lines);
  std::string name = lock.spin == game::Spin::none
                         ? std::string(alone[lines])
                         : fmt::format("{}{}-spin{}", lock.spin == game::Spin::mini ? "Mini " : "",
                                       game::letter_of(lock.kind), after_spin[lines]);
  if (lock.all_clear) name += ", all clear";
  if (lock.chain > 0) name += fmt::format(", chain {}", lock.chain);
  if (lock.combo > 0) name += fmt::format(", combo {}", lock.combo);
  return name;
}

}  // namespace

std::optional<PieceView> piece_of(const game::Engine& engine) {
  const std::optional<game::Piece>& piece = engine.state().piece;
  if (!piece) return std::nullopt;
  const auto [x, y] = piece->origin;
  return PieceView{piece->kind, x, y, piece->orientation, y - engine.drop_distance()};
}

void draw_engine(const game::Engine& engine, Editor<BoardView>& view) {
  const game::EngineState& state = engine.state();
  if (view->pieces != state.totals.pieces) view.set<&BoardView::rows>(state.board.rows());
  view.set<&BoardView::piece>(piece_of(engine));
  view.set<&BoardView::gap>(rows_in(state.gap));
  view.set<&BoardView::next>(previews_of(engine));
  view.set<&BoardView::hold>(state.hold);
  view.set<&BoardView::hold_used>(state.hold_used);
  view.set<&BoardView::incoming>(engine.incoming());
  view.set<&BoardView::pieces>(state.totals.pieces);
  view.set<&BoardView::lines>(state.totals.lines);
  view.set<&BoardView::score>(state.totals.score);
  view.set<&BoardView::level>(engine.level());
  view.set<&BoardView::attack>(state.totals.attack);
  view.set<&BoardView::over>(engine.over());
}

ClearView view_of(const game::Lock& lock, std::optional<Seat> to) {
  return {lock.tick, rows_in(lock.rows), clear_name(lock), lock.attack, lock.sent, to};
}

EndingView view_of(const game::End& end, std::optional<Seat> by) {
  constexpr auto texts = spelled("No room to spawn", "Locked above the field", "Entrance blocked",
                                 "Pushed out by garbage", "Forfeited", "Finished");
  static_assert(texts.size() == names<game::Ending>.size());
  return {end.tick, end.reason, std::string(texts[static_cast<std::size_t>(end.reason)]), by};
}

RulesView view_of(const HouseRules& rules) {
  const game::ShapeSet& set = game::shape_set(rules.shapes);
  RulesView view{.name = rules.preset,
                 .house = rules.overrides() != 0,
                 .width = rules.width,
                 .visible_rows = rules.visible_rows,
                 .spawn_rows = game::spawn_rows(rules),
                 .previews = rules.previews,
                 .ghost = rules.ghost,
                 .actions = rules.actions,
                 .colors = {set.colors},
                 .stars = rules.stars,
                 .red_ending = rules.red_ending,
                 .precise_clock = rules.precise_clock,
                 .space_turns = rules.space_turns,
                 .auto_repeat = rules.auto_repeat,
                 .down_repeat_ms = rules.down_repeat_ms};
  for (std::size_t kind = 0; kind < game::kind_count; ++kind) {
    for (std::size_t orientation = 0; orientation < 4; ++orientation) {
      std::ranges::transform(set.shapes[kind][orientation].cells, view.shapes.values[kind][orientation].begin(),
                             [](game::Point cell) { return std::array{cell.x, cell.y}; });
    }
  }
  return view;
}

}  // namespace topout::wire
