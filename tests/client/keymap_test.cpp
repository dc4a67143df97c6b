#include "console/input/keymap.hpp"

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::console {
namespace {

using game::Action;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(KeyNames, AreReadInAnyCaseAndAsTheyAreWritten) {
  EXPECT_EQ(chord_named("shift+LEFT"), (Chord{key::left, true}));
  EXPECT_EQ(chord_named("Escape"), Chord{key::escape});
  EXPECT_EQ(chord_named("é"), Chord{U'é'});
  const Keymap keymap;
  for (const Binding& binding : keymap.bindings()) {
    for (const Chord chord : binding.keys) EXPECT_EQ(chord_named(name_of(chord)), chord);
  }
  for (const char* name : {"", "Lft", "Shift+", "Shift+Z", "\t"}) EXPECT_EQ(chord_named(name), std::nullopt) << name;
}

TEST(Keymap, AKeyThatIsBoundLosesItsOldPurpose) {
  Keymap keymap;
  keymap.bind(Action::left, {{U'a'}});
  keymap.bind(Action::cw, {{U'w'}});
  keymap.bind(Shortcut::ready, {{U'g'}});
  Stage stage(2, "modern", 0, keymap);
  stage.type("w\rg");
  EXPECT_EQ(stage.sent(), Stage::encoded({wire::Ready{true}}));
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("Press G when you are ready"), Not(HasSubstr("W watch"))));
  stage.start();
  stage.type("awx");
  stage.press(key::left);
  EXPECT_THAT(stage.played(), ElementsAre(Action::left, Action::cw));
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("A → ↓ move  W Z turn"), Not(HasSubstr("flip"))));
}

TEST(Keymap, PlayingWithShiftDoesNotSendPiecesToTheWall) {
  Keymap keymap;
  keymap.bind(Action::hold, {{key::shift}});
  EXPECT_EQ(keymap.action_for({.shift = true, .position = key::shift}, rules_named("modern")), Action::hold);
  EXPECT_EQ(keymap.action_for({.key = key::left, .shift = true}, rules_named("modern")), Action::left);
}

TEST(Keymap, OnAzertyKeysPlayByPositionAndAreNamedByLayout) {
  Stage stage;
  stage.start();
  stage.strike(Stroke::press, U'w', U'z');
  stage.strike(Stroke::press, U'q', U'a');
  EXPECT_THAT(stage.played(), ElementsAre(Action::ccw, Action::flip));
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("↑ W turn"), HasSubstr("Q flip"), HasSubstr("Ctrl-C quit")));
}

TEST(Keymap, OnAzertyALateHalfTurnDoesNotQuit) {
  Stage stage;
  stage.start();
  stage.finish({.final = true});
  stage.strike(Stroke::press, U'q', U'a');
  EXPECT_FALSE(stage.session.has_left());
  stage.type("\t\t");
  EXPECT_THAT(stage.screen(), HasSubstr("Q quit"));
  stage.strike(Stroke::press, U'q', U'a');
  EXPECT_TRUE(stage.session.has_left());
}

TEST(Keymap, InAnotherAlphabetShortcutsGoByPositionToo) {
  EXPECT_EQ(Keymap().shortcut_for({.key = U'е', .position = U't'}), Shortcut::chat);
  EXPECT_EQ(Keymap().shortcut_for({.key = U'a', .position = U'q'}), std::nullopt);
}

}  // namespace
}  // namespace topout::console
