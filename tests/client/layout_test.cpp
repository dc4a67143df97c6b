#include <algorithm>

#include <gmock/gmock.h>

#include "console/screens/arena_layout.hpp"
#include "console/screens/blocks.hpp"
#include "stage.hpp"

namespace topout::console {
namespace {

ArenaLayout plan_for(int boards, const wire::RulesView& rules, Size screen = {80, 24}) {
  return plan_arena({.screen = screen, .boards = boards, .playing = true}, rules);
}

wire::RulesView field_sized(int width, int rows) {
  wire::RulesView rules = rules_named("modern");
  rules.width = width;
  rules.visible_rows = rows;
  return rules;
}

// Two wells may share a wall.
bool overlap(Rect one, Rect other) {
  return std::min(one.right(), other.right()) - std::max(one.x, other.x) > 1 &&
         std::min(one.bottom(), other.bottom()) > std::max(one.y, other.y);
}

void expect_sound(const ArenaNeeds& needs, const wire::RulesView& rules) {
  SCOPED_TRACE(testing::Message() << needs.boards << " boards of " << rules.width << "x" << rules.visible_rows << " in "
                                  << needs.screen.width << "x" << needs.screen.height << ", playing " << needs.playing);
  const ArenaLayout layout = plan_arena(needs, rules);
  EXPECT_LE(std::ssize(layout.slots), needs.boards);
  EXPECT_EQ(layout.crowd.has_value(), std::ssize(layout.slots) < needs.boards);
  std::vector<Rect> parts{layout.header, layout.chat, layout.footer, layout.crowd.value_or(Rect{})};
  for (const Slot& slot : layout.slots) parts.push_back(slot.area);
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    EXPECT_TRUE(part->x >= 0 && part->y >= 0 && (Size{part->right(), part->bottom()}.fits_in(needs.screen)));
    EXPECT_TRUE(std::none_of(parts.begin(), part, [&](Rect earlier) { return overlap(earlier, *part); }));
  }
}

TEST(ArenaLayout, ADuelIsFullSizeIn80By24) {
  const ArenaLayout layout = plan_for(2, rules_named("modern"));
  EXPECT_EQ(layout.slots.at(0).shape, (CardShape{full_size, Sides::full}));
  EXPECT_EQ(layout.slots.at(1).shape, (CardShape{full_size, Sides::full}));
}

TEST(ArenaLayout, SevenOpponentsFitAtHalfSize) {
  const ArenaLayout layout = plan_for(8, rules_named("modern"));
  EXPECT_EQ(layout.slots.at(0).shape.zoom, full_size);
  EXPECT_EQ(layout.slots.at(7).shape.zoom, half_size);
}

TEST(ArenaLayout, AFieldOf24RowsTakesTheWholeHeight) {
  const Slot own = plan_for(2, rules_named("space")).slots.at(0);
  EXPECT_EQ(own.shape.zoom, full_size);
  EXPECT_EQ(own.area.height, 24);
}

TEST(ArenaLayout, BoardsGrowWithTheTerminal) {
  EXPECT_EQ(plan_for(2, rules_named("modern"), {120, 36}).slots.at(1).shape.zoom, 3);
  EXPECT_EQ(plan_for(2, rules_named("modern"), {200, 50}).slots.at(1).shape.zoom, 4);
}

TEST(ArenaLayout, EverythingIsOnScreenAndNothingOverlaps) {
  for (const auto& rules : {rules_named("modern"), rules_named("classic"), rules_named("space"), field_sized(4, 4),
                            field_sized(16, 20), field_sized(4, 24), field_sized(16, 40)}) {
    for (const Size screen : {Size{80, 24}, {81, 27}, {100, 30}, {132, 43}, {80, 60}, {250, 24}, {240, 70}}) {
      for (const int boards : {1, 2, 3, 4, 8, 9, 40, 100}) {
        for (const bool playing : {true, false}) expect_sound({screen, boards, playing}, rules);
      }
    }
  }
}

}  // namespace
}  // namespace topout::console
