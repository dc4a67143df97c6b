#include "wire/drawing.hpp"

#include <gmock/gmock.h>

#include "wire/engine_view.hpp"
#include "wire/room_view.hpp"

namespace topout::wire {
namespace {

using game::Kind;
using game::Spin;

std::string name_of_clear(const game::Lock& lock) { return view_of(lock, std::nullopt).name; }

TEST(Drawing, ClearsHaveNames) {
  EXPECT_EQ(name_of_clear({.lines = 1}), "Single");
  EXPECT_EQ(name_of_clear({.kind = Kind::T, .spin = Spin::full, .lines = 2, .combo = 3}), "T-spin double, combo 3");
  EXPECT_EQ(name_of_clear({.kind = Kind::S, .spin = Spin::mini}), "Mini S-spin");
  EXPECT_EQ(name_of_clear({.lines = 4, .all_clear = true, .chain = 2}), "Quad, all clear, chain 2");
}

TEST(Drawing, AShiftChangesOnlyThePiece) {
  game::Engine engine(game::presets().front());
  for (const char letter : game::kind_letters) engine.deal({*game::kind_of(letter)});
  BoardView view;
  Editor first(view);
  draw_engine(engine, first);
  EXPECT_EQ(view.next, "OTJLS");

  engine.apply(game::Action::left);
  Editor second(view);
  draw_engine(engine, second);
  EXPECT_EQ(second.changed(), Patch<BoardView>::bit_of(&BoardView::piece));
  EXPECT_EQ(view.piece, (PieceView{Kind::I, 3, 20, 0, 0}));
}

TEST(ExactView, OneThatNoGameCouldHaveIsRefused) {
  const auto is_accepted = [](auto spoil) {
    EngineView view;
    view.piece = {Kind::T, 4, 0};
    spoil(view);
    return state_from(view, game::presets().front()).has_value();
  };
  EXPECT_TRUE(is_accepted([](EngineView&) {}));
  EXPECT_FALSE(is_accepted([](EngineView& view) { view.rows = {"GG"}; }));
  EXPECT_FALSE(is_accepted([](EngineView& view) { view.rows = {"....G....."}; }));
  EXPECT_FALSE(is_accepted([](EngineView& view) { view.rows = {"GGGGGGGGGG", "G.........", "G........."}; }));
  EXPECT_FALSE(is_accepted([](EngineView& view) { view.piece->x = 99; }));
  EXPECT_FALSE(is_accepted([](EngineView& view) { view.next = "T"; }));
  EXPECT_FALSE(is_accepted([](EngineView& view) { view.garbage = {{{.rows = 1, .hole = 10}}}; }));
}

TEST(Drawing, EachRuleSetShowsTheRowsThatItsPiecesSpawnIn) {
  std::vector<int> rows;
  for (const game::Rules& rules : game::presets()) rows.push_back(view_of(HouseRules{rules}).spawn_rows);
  EXPECT_THAT(rows, ::testing::ElementsAre(2, 2, 3, 3));
}

}  // namespace
}  // namespace topout::wire
