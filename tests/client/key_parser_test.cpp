#include "console/terminal/key_parser.hpp"

#include <gmock/gmock.h>

namespace topout::console {
namespace {

using Keys = std::vector<KeyEvent>;

Keys keys_in(std::string_view bytes) { return KeyParser().feed(bytes, {}); }

TEST(KeyParser, ReadsBothSpellingsOfTheArrows) {
  EXPECT_EQ(keys_in("\x1b[A\x1bOB\x1b[1;2D\x1b[6~"),
            (Keys{{key::up}, {key::down}, {key::left, true}, {key::page_down}}));
}

TEST(KeyParser, ReadsCharacters) {
  EXPECT_EQ(keys_in("zé日\r\n\b"), (Keys{{U'z'}, {U'é'}, {U'日'}, {key::enter}, {key::enter}, {key::backspace}}));
}

TEST(KeyParser, GivesTheSameKeysWhereverAReadEnds) {
  const std::string bytes = "\x1b[1;2C日\x1bOAx";
  for (std::size_t cut = 1; cut < bytes.size(); ++cut) {
    KeyParser parser;
    Keys keys = parser.feed(bytes.substr(0, cut), {});
    for (const KeyEvent press : parser.feed(bytes.substr(cut), {})) keys.push_back(press);
    EXPECT_EQ(keys, keys_in(bytes)) << cut;
  }
}

TEST(KeyParser, EscapeCountsOnceNothingHasFollowed) {
  KeyParser parser;
  const core::Time pressed;
  EXPECT_EQ(parser.feed("\x1b", pressed), Keys{});
  EXPECT_EQ(parser.feed("", pressed + KeyParser::escape_delay / 2), Keys{});
  EXPECT_EQ(parser.feed("", pressed + KeyParser::escape_delay), Keys{{key::escape}});
}

TEST(KeyParser, DropsWhatItDoesNotKnowWithoutLosingTheNextKey) {
  EXPECT_EQ(keys_in("\x1b[15~\x1b[?62;4c\x1b[[A\x1b[99999999999~\xe6z\x1b[\x03"), (Keys{{U'z'}, {key::ctrl_c}}));
}

TEST(KeyParser, MarksPastedText) {
  EXPECT_EQ(keys_in("\x1b[200~q\x1b[201~q"), (Keys{{.key = U'q', .pasted = true}, {U'q'}}));
}

Keys kitty_keys_in(const std::string& bytes) { return keys_in("\x1b[?31u" + bytes); }

std::u32string typed_by(const std::string& bytes) {
  std::u32string typed;
  for (const KeyEvent& event : kitty_keys_in(bytes)) typed += event.key;
  return typed;
}

KeyEvent struck(Stroke stroke, Key key) { return {.key = key, .stroke = stroke, .engraving = key, .position = key}; }

TEST(KeyParser, TellsPressRepeatAndReleaseOnceTheTerminalHasPromisedThem) {
  using enum Stroke;
  const std::string bytes = "\x1b[D\x1b[1;1:2D\x1b[1;1:3D\x1b[27u";
  EXPECT_EQ(kitty_keys_in(bytes), (Keys{struck(press, key::left), struck(repeat, key::left), struck(release, key::left),
                                        struck(press, key::escape)}));
  EXPECT_EQ(keys_in("\x1b[?3u" + bytes), (Keys{{key::left}, {key::left}, {key::escape}}));
}

TEST(KeyParser, GivesTheTextTheEngravingAndThePosition) {
  EXPECT_EQ(kitty_keys_in("\x1b[119:87:122;2;87u"),
            (Keys{{.key = U'W', .shift = true, .stroke = Stroke::press, .engraving = U'w', .position = U'z'}}));
}

TEST(KeyParser, LocksAreNotShift) { EXPECT_EQ(kitty_keys_in("\x1b[1;193C"), Keys{struck(Stroke::press, key::right)}); }

TEST(KeyParser, ControlKeysMeanTheSameInEveryEncodingAndAlphabet) {
  EXPECT_EQ(typed_by("\x1b[99;5u\x1b[1089::99;5u\x1b[122::119;5u"), U"\x03\x03\x1a");
}

TEST(KeyParser, TypesFromTheKeypadAnInputMethodAndAShiftedKeyWithNoText) {
  EXPECT_EQ(typed_by("\x1b[57400;129;49u\x1b[57414u\x1b[0;;26085:26412u\x1b[47:63;2u"), U"1\r日本?");
}

TEST(KeyParser, ModifiersAndShortcutsOfTheDesktopTypeNothing) {
  EXPECT_EQ(typed_by("\x1b[57441;2u\x1b[113;3u\x1b[113;9u"), std::u32string(3, key::none));
  EXPECT_EQ(kitty_keys_in("\x1b[57447;2u").at(0).position, key::shift);
  EXPECT_EQ(kitty_keys_in("\x1b[57358u\x1b[4000000000u\x1b[;;:u"), Keys{});
}

TEST(KeyParser, ReportsALossOfFocusButNothingThatIsPasted) {
  EXPECT_EQ(keys_in("\x1b[I\x1b[O\x1b[200~\x1b[O\x1b[99;5u\x1b[201~"), Keys{{key::focus_lost}});
}

}  // namespace
}  // namespace topout::console
