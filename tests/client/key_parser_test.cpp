#include "console/terminal/key_parser.hpp"

#include <gmock/gmock.h>

namespace topout::console {
namespace {

using Keys = std::vector<KeyPress>;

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
    for (const KeyPress press : parser.feed(bytes.substr(cut), {})) keys.push_back(press);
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

}  // namespace
}  // namespace topout::console
