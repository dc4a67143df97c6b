#include "files/rules_file.hpp"

#include <gmock/gmock.h>

#include "support/temporary_file.hpp"

namespace topout::files {
namespace {

using ::testing::HasSubstr;

wire::Checked<wire::HouseRules> rules_in(std::string_view toml) {
  return load_rules(testing::TemporaryFile(toml).path());
}

std::string mistake_in(std::string_view toml) {
  const auto rules = rules_in(toml);
  return rules ? "accepted" : rules.error().message();
}

TEST(RulesFile, OverridesPartsOfAPreset) {
  game::Rules expected = *game::find_preset("league");
  expected.width = 16;
  expected.row_ms = {500, 250};
  EXPECT_EQ(*rules_in("preset = \"league\"\nwidth = 16\nrow_ms = [500, 250]\n"), wire::HouseRules{expected});
}

TEST(RulesFile, MayComeFromWindows) { EXPECT_EQ(rules_in("\xEF\xBB\xBFwidth = 8\r\npreviews = 1\r\n")->width, 8); }

TEST(RulesFile, OneHeightBringsTheOtherAlong) {
  EXPECT_EQ(rules_in("height = 12")->visible_rows, 12);
  EXPECT_EQ(rules_in("preset = 'classic'\nvisible_rows = 30")->height, 32);
  EXPECT_THAT(mistake_in("height = 12\nvisible_rows = 13"), HasSubstr("line 2: visible_rows must be from 4 to 12"));
}

TEST(RulesFile, AMistakeNamesTheLineTheKeyAndWhatIsAllowed) {
  EXPECT_THAT(mistake_in("# wide\n\nwidth = 17"), HasSubstr("line 3: width must be a whole number from 4 to 16"));
  EXPECT_THAT(mistake_in("kicks = 'ars'"), HasSubstr("line 1: kicks must be one of: none, srs, srs_plus"));
  EXPECT_THAT(mistake_in("row_ms = [\n9,\n0]"), HasSubstr("line 3: row_ms[1] must be a whole number from 1 to 60000"));
  EXPECT_THAT(mistake_in("width = 8\nwidht = 8"),
              HasSubstr("line 2: widht is not a known key. The keys are: preset, width"));
  EXPECT_THAT(mistake_in("\n\"a.b é\" = 8"), HasSubstr("line 2: "));
  EXPECT_THAT(mistake_in("width = 2027-01-01"), HasSubstr("line 1: width must be a whole number"));
  EXPECT_THAT(mistake_in("width = 8\npreset = league"), HasSubstr("line 2: preset cannot be read"));
  EXPECT_THAT(mistake_in("clear_attack = [1, 2]"), HasSubstr("a list of 4 whole numbers from 0 to 40"));
}

TEST(RulesFile, AKeyCannotNestDeepEnoughToOverflowTheStack) {
  std::string key;
  for (int level = 0; level < 200'000; ++level) key += "a.";
  EXPECT_THAT(mistake_in("\n" + key + "a = 1"), HasSubstr("line 2: A line may have 256 dots at most"));
}

TEST(RulesFile, WhatCannotBeReadSaysWhy) {
  EXPECT_THAT(mistake_in(std::string("\xFF\xFEw\0i\0", 6)), HasSubstr("Save it as UTF-8"));
  EXPECT_THAT(load_rules("modren").error().message(), HasSubstr("neither a rule set (modern, league, classic, space)"));
  EXPECT_THAT(load_rules(::testing::TempDir()).error().message(), HasSubstr("a folder"));
  EXPECT_THAT(load_rules("~/").error().message(), HasSubstr("a folder"));
  EXPECT_EQ(load_rules("Classic")->preset, "classic");
}

}  // namespace
}  // namespace topout::files
