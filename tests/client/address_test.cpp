#include "net/address.hpp"

#include <gmock/gmock.h>

namespace topout::net {
namespace {

using testing::HasSubstr;

std::string link_for(std::string_view text) {
  const auto address = parse_address(text);
  return address ? address->page_link() : address.error().message();
}

TEST(Address, DefaultsToThisMachineAndRoomMain) {
  EXPECT_EQ(link_for(""), "http://localhost:7654/r/main");
  EXPECT_EQ(link_for(":9000"), "http://localhost:9000/r/main");
  EXPECT_EQ(link_for("/duel"), "http://localhost:7654/r/duel");
  EXPECT_EQ(parse_address("example.org")->room, std::nullopt);
}

TEST(Address, TakesAHostWithAPortOrARoom) {
  EXPECT_EQ(link_for("example.org"), "http://example.org:7654/r/main");
  EXPECT_EQ(link_for("10.0.0.2:81"), "http://10.0.0.2:81/r/main");
  EXPECT_EQ(link_for("example.org/duel"), "http://example.org:7654/r/duel");
  EXPECT_EQ(link_for("example.org:81/duel/"), "http://example.org:81/r/duel");
  EXPECT_EQ(link_for("example.org:81/r/duel"), "http://example.org:81/r/duel");
}

TEST(Address, TakesALinkHoweverItWasPasted) {
  EXPECT_EQ(link_for("  HTTPS://Example.ORG/R/Duel/?play=ada#top\n"), "https://example.org/r/duel");
  EXPECT_EQ(link_for("<http://example.org:7654/r/duel>"), "http://example.org:7654/r/duel");
  EXPECT_EQ(link_for("wss://example.org/ws/duel"), "https://example.org/r/duel");
}

TEST(Address, ALinkWithoutAPortMeansTheWebsOwn) {
  EXPECT_EQ(parse_address("ws://example.org")->port, 80);
  EXPECT_EQ(parse_address("https://example.org")->port, 443);
}

TEST(Address, KeepsAProxysSubpathAsItIs) {
  EXPECT_EQ(parse_address("https://example.org/Games/topout/r/duel")->socket_path(), "/Games/topout/ws/duel");
  EXPECT_EQ(parse_address("https://example.org/topout/")->room_list_path(), "/topout/api/rooms");
  EXPECT_EQ(parse_address("https://example.org/r/r")->socket_path(), "/ws/r");
}

TEST(Address, TakesIpv6WithAndWithoutBrackets) {
  EXPECT_EQ(link_for("::1"), "http://[::1]:7654/r/main");
  EXPECT_EQ(link_for("2001:DB8::7/duel"), "http://[2001:db8::7]:7654/r/duel");
  EXPECT_EQ(link_for("[::1]"), "http://[::1]:7654/r/main");
  EXPECT_EQ(link_for("ws://[::1]:81/ws/duel"), "http://[::1]:81/r/duel");
  EXPECT_EQ(parse_address("[::1]:81")->host, "::1");
}

TEST(Address, SaysWhatIsWrong) {
  for (const char* text : {"host:0", "host:65536", "host:", "host:80x"}) {
    EXPECT_THAT(link_for(text), HasSubstr("The port must")) << text;
  }
  EXPECT_THAT(link_for("ftp://host"), HasSubstr("must start with"));
  EXPECT_THAT(link_for("http://"), HasSubstr("no host"));
  EXPECT_THAT(link_for("ada@host"), HasSubstr("The host must"));
  EXPECT_THAT(link_for("[::1"), HasSubstr("The host must"));
  EXPECT_THAT(link_for("host/a\r\nb/r/duel"), HasSubstr("no spaces"));
  EXPECT_FALSE(parse_address("host/what!"));
}

std::string replay_file_for(std::string_view text) {
  const auto link = parse_replay_link(text);
  return link ? (link->server.secure ? "https://" : "http://") + link->server.authority() + link->file_path()
              : link.error().message();
}

TEST(ReplayLink, IsTakenHoweverItWasPasted) {
  const std::string id = "Ab3-_567890123456789xY";
  const std::string file = "/api/replays/" + id;
  EXPECT_EQ(replay_file_for("http://example.org:81/replay/" + id), "http://example.org:81" + file);
  EXPECT_EQ(replay_file_for(" <HTTPS://Example.org/r/games" + file + "/?t=1#x>\r\n"),
            "https://example.org/r/games" + file);
  EXPECT_EQ(replay_file_for("http://[::1]/replay/" + id + ")."), "http://[::1]" + file);
  EXPECT_EQ(replay_file_for("localhost/replay/" + id), "http://localhost:7654" + file);
}

TEST(ReplayLink, ThatIsWrongSaysHow) {
  EXPECT_THAT(replay_file_for("http://example.org/r/main"), HasSubstr("ends in /replay/ID"));
  EXPECT_THAT(replay_file_for("http://example.org"), HasSubstr("ends in /replay/ID"));
  EXPECT_THAT(replay_file_for("http://example.org/replay/Ab3"), HasSubstr("cut short"));
  EXPECT_THAT(replay_file_for("ftp://example.org/replay/Ab3"), HasSubstr("must start with http://"));
}

TEST(ReplayLink, IsToldFromAFile) {
  EXPECT_TRUE(is_meant_as_replay_link("https://example.org/r/main"));
  EXPECT_TRUE(is_meant_as_replay_link("example.org/replay/Ab3-_567890123456789xY"));
  EXPECT_FALSE(is_meant_as_replay_link("./replay/Ab3-_567890123456789xY"));
  EXPECT_FALSE(is_meant_as_replay_link("saved/replay/final.json"));
}

}  // namespace
}  // namespace topout::net
