#include "wire/codec.hpp"

#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "support/random_rules.hpp"
#include "support/schema_check.hpp"

namespace topout::wire {
namespace {

std::string refusal_of(std::string_view text) {
  const Checked<ClientMessage> message = decode_client_message(text);
  return message ? "accepted" : message.error().message();
}

TEST(Codec, TheCommittedSchemaIsUpToDate) {
  std::ostringstream committed;
  committed << std::ifstream(TOPOUT_SOURCE_DIR "/proto/wire/schema.json").rdbuf();
  if (committed.str() == json_schema()) return;
  const std::string fresh = ::testing::TempDir() + "schema.json";
  std::ofstream(fresh) << json_schema();
  FAIL() << "The messages have changed. Copy " << fresh << " to proto/wire/";
}

TEST(Codec, ClientMessagesSurviveARoundTripAndMatchTheSchema) {
  for (
      const std::string_view text : {
          R"({"type":"join","protocol":1,"role":"player","name":"ada","settings":{"rules":"modern","seats":2,"first_to":1}})",
          R"({"type":"join","protocol":1,"role":"spectator"})",
          R"({"type":"ready","ready":true})",
          R"({"type":"input","seq":7,"actions":["left","cw","drop"]})",
          R"({"type":"chat","text":"\"gg\" \\ 日本"})",
          R"({"type":"configure","settings":{"rules":{"preset":"league","width":8,"actions":["left","drop"]}}})",
          R"({"type":"leave"})",
      }) {
    EXPECT_EQ(encode(*decode_client_message(text)), text);
    EXPECT_TRUE(testing::matches_schema(text));
  }
}

TEST(Codec, TheSchemaRefusesWhatTheReaderDoes) {
  for (const std::string_view text : {R"({"type":"input","seq":-1,"actions":[]})", R"({"type":"ready"})",
                                      R"({"type":"configure","settings":{"rules":{"widht":8}}})"}) {
    EXPECT_FALSE(decode_client_message(text));
    EXPECT_FALSE(testing::matches_schema(text));
  }
}

TEST(Codec, AMistakeNamesTheKeyAndWhatIsAllowed) {
  EXPECT_EQ(refusal_of(R"({"type":"ready","ready":1})"), "ready must be true or false");
  EXPECT_EQ(refusal_of(R"({"type":"input","actions":[]})"), "seq is missing");
  EXPECT_EQ(refusal_of(R"({"type":"configure","settings":{"rules":{"row_ms":[9,0]}}})"),
            "settings.rules.row_ms[1] must be a whole number from 1 to 60000");
  EXPECT_THAT(refusal_of(R"({"type":"input","seq":1,"actions":["left","up"]})"),
              ::testing::StartsWith("actions[1] must be one of: left, right, "));
  EXPECT_THAT(refusal_of(R"({"type":"dance"})"), ::testing::StartsWith("type must be one of: join, "));
}

TEST(Codec, NoNumberIsNarrowed) {
  for (const std::string seats : {"0", "101", "2.5", "4294967298", "-1", "1e300", "\"2\"", "true", "null"}) {
    EXPECT_EQ(refusal_of(R"({"type":"configure","settings":{"seats":)" + seats + "}}"),
              "settings.seats must be a whole number from 1 to 100");
  }
}

TEST(Codec, DeepNestingAndBrokenTextAreRefusedWithoutBeingQuoted) {
  EXPECT_EQ(refusal_of(R"({"type":"leave","x":)" + std::string(100'000, '[') + std::string(100'000, ']') + "}"),
            "This JSON is nested more than 16 deep");
  EXPECT_EQ(refusal_of("{\"type\":\"\xE6\x97"), "This is not valid JSON");
  EXPECT_THAT(refusal_of(R"({"type":"configure","settings":{"rules":{"\u001b[2J":1}}})"),
              ::testing::StartsWith("settings.rules.?[2J is not a known key"));
}

TEST(Codec, UnknownFieldsAreIgnoredAndSoAreTheServersUnknownTypes) {
  EXPECT_EQ(refusal_of(R"({"type":"configure","why":1,"settings":{"music":true}})"), "accepted");
  EXPECT_EQ(*decode_server_message(R"({"type":"fireworks"})"), std::nullopt);
  EXPECT_FALSE(decode_settings(R"({"music":true})"));
}

TEST(Codec, AStateCarriesOnlyTheChosenFieldsAndTheSeat) {
  const BoardView board{.seat = 3, .ack = 7, .rows = {"GGGG.GGGGG"}};
  const std::array changes = {BoardChange{&board, Patch<BoardView>::bit_of(&BoardView::rows)}};
  EXPECT_EQ(encode_state(412, changes), R"({"type":"state","tick":412,"boards":[{"seat":3,"rows":["GGGG.GGGGG"]}]})");
}

TEST(Codec, AnyHouseRulesSurviveARoundTrip) {
  for (const std::uint32_t seed : testing::seeds(50)) {
    game::Random random = testing::random_from(seed);
    Configure configure;
    configure.settings.set(&Settings::rules, testing::random_rules(random, 40));
    const auto decoded = decode_client_message(encode(ClientMessage(configure)));
    ASSERT_EQ(std::get<Configure>(*decoded).settings.values, configure.settings.values) << "seed " << seed;
  }
}

}  // namespace
}  // namespace topout::wire
