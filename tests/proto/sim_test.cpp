#include "tools/sim.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "tools/scenario_player.hpp"
#include "wire/json.hpp"

namespace topout::tools {
namespace {

using ::testing::HasSubstr;

class Cases : public ::testing::TestWithParam<std::string> {};

TEST_P(Cases, GiveTheExpectedResults) {
  std::ifstream file(TOPOUT_SOURCE_DIR "/tests/cases/" + GetParam() + ".jsonl");
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const wire::Json scenario = wire::Json::parse(line);
    EXPECT_EQ(wire::Json::parse(*play_scenario(line)), scenario["expect"]) << scenario["name"];
  }
  EXPECT_GE(count, 45);
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, Cases, ::testing::Values("modern", "league", "classic", "space"),
                         [](const auto& each) { return each.param; });

TEST(Sim, ABadLineIsReportedAndTheRestStillRun) {
  std::istringstream input("\xEF\xBB\xBF{\"queue\":\"O\",\"play\":\"drop\"}\r\n\r\n{\"play\":\"left jump\"}\n{}");
  std::ostringstream output;
  EXPECT_EQ(run_sim({}, input, output), 1);
  EXPECT_THAT(output.str(), ::testing::MatchesRegex(R"(\{"board":\["....OO....","....OO...."\][^
]*
\{"error":"Line 3: play has \\"jump\\" as step 2[^
]*
\{"board":\[\],"piece":null[^
]*
)"));
}

TEST(Sim, AMistakeNamesItsCause) {
  const auto mistake = [](std::string_view line) { return play_scenario(line).error().message(); };
  EXPECT_THAT(mistake(R"({"board":["GG."]})"), HasSubstr("of 10 cells each"));
  EXPECT_THAT(mistake(R"({"queue":"T4"})"), HasSubstr("queue must be letters"));
  EXPECT_THAT(mistake(R"({"play":"garbage:2@10"})"), HasSubstr("a column 0-9"));
  EXPECT_THAT(mistake(R"({"play":"wait:900000000 wait:900000000"})"), HasSubstr("as step 2"));
  EXPECT_THAT(mistake(R"({"rules":"fast"})"), HasSubstr("rules must be one of"));
}

TEST(Sim, AMissingFileIsAnError) {
  std::istringstream input;
  std::ostringstream output;
  EXPECT_EQ(run_sim({"no-such.jsonl"}, input, output), 1);
  EXPECT_EQ(output.str(), "{\"error\":\"no-such.jsonl: No such file or directory\"}\n");
}

}  // namespace
}  // namespace topout::tools
