#include "wire/text.hpp"

#include <gtest/gtest.h>

namespace topout::wire {
namespace {

TEST(Text, ANameIsTrimmedAndNormalised) { EXPECT_EQ(*clean_name("\u00A0 Zoe\u0308 \n"), "Zo\u00EB"); }

TEST(Text, ControlsOverridesAndBlanksAreRefused) {
  const std::string right_to_left_override = utf8_of(std::u32string{U'a', 0x202E, U'b'});
  for (const std::string& text : std::vector<std::string>{"a\x1b[2Jb", "a\nb", "a\u009Bb", right_to_left_override, "",
                                                          "  ", "\u200B", "\u3164"}) {
    EXPECT_FALSE(clean_name(text)) << text;
    EXPECT_FALSE(clean_chat(text)) << text;
  }
}

TEST(Text, ANameIsMeasuredInCells) {
  EXPECT_TRUE(clean_name(utf8_of(std::u32string(12, U'日'))));
  EXPECT_FALSE(clean_name(utf8_of(std::u32string(13, U'日'))));
}

TEST(Text, NamesThatLookAlikeShareAKey) { EXPECT_EQ(name_key("Ａ\u200BDa"), name_key("ada")); }

TEST(Text, WhatCannotBePrintedIsReplaced) { EXPECT_EQ(printable("a\x1b\xFFz"), "a\uFFFD\uFFFDz"); }

TEST(Text, ARoomsNameIsShortPlainAndOfAnyCase) {
  EXPECT_EQ(*clean_room_name("Class-7_B"), "class-7_b");
  for (const std::string& name : std::vector<std::string>{"", "a b", "a/b", "é", std::string(33, 'a')}) {
    EXPECT_FALSE(clean_room_name(name)) << name;
  }
}

}  // namespace
}  // namespace topout::wire
