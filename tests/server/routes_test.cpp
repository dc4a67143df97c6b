#include "net/routes.hpp"

#include <gmock/gmock.h>

#include "net/history_routes.hpp"
#include "support/schema_check.hpp"
#include "support/temporary_file.hpp"
#include "wire/codec.hpp"

namespace topout::net {
namespace {

Answer answer_to(const Request& request, std::string_view public_url, const RoomDirectory& directory = {}) {
  static const testing::TemporaryFolder folder;
  static store::Store store({.folder = folder.path()});
  return route(request, directory, HistoryRoutes(store), public_url);
}

Response get(std::string_view target, Request request = {}) {
  request.method = "GET";
  request.target = target;
  return std::get<Response>(answer_to(request, ""));
}

std::string header(const Response& response, std::string_view name) {
  const auto found = std::ranges::find(response.headers, name, [](const auto& each) { return each.first; });
  return found == response.headers.end() ? "" : found->second;
}

bool opens_socket(std::string_view origin, std::string_view host, std::string_view public_url = "") {
  const Request request{.method = "GET", .target = "/ws/Club?x", .host = host, .origin = origin, .upgrade = true};
  const Answer answer = answer_to(request, public_url);
  return std::holds_alternative<Upgrade>(answer) && std::get<Upgrade>(answer).room == "club";
}

TEST(Routes, ARoomsPageIsServedHoweverItsLinkWasPasted) {
  EXPECT_THAT(get("/r/Club?overlay").body, ::testing::HasSubstr("room.js"));
  EXPECT_EQ(header(get("/r/Club/?overlay"), "Location"), "../club?overlay");
}

TEST(Routes, WhatIsNotThereSaysSo) {
  for (const std::string_view target : {"/r/", "/r/a%20b", "/assets/../lobby.html", "/nothing", ""}) {
    EXPECT_EQ(get(target).status, 404) << target;
  }
  EXPECT_EQ(get("/ws/main").status, 426);
  EXPECT_EQ(std::get<Response>(answer_to({.method = "POST", .target = "/"}, "")).status, 405);
}

TEST(Routes, FilesAreCompressedAndCached) {
  const Response plain = get("/assets/room.js");
  EXPECT_LT(get("/assets/room.js", {.accept_encoding = "gzip, br"}).body.size(), plain.body.size() / 2);
  const std::string etag = header(plain, "ETag");
  EXPECT_EQ(get("/assets/room.js", {.if_none_match = etag}).status, 304);
}

TEST(Routes, ThePageLoadsOnlyItsOwnFilesAndOnlyTheOverlayMayBeFramed) {
  const auto policy = [](std::string_view target) { return header(get(target), "Content-Security-Policy"); };
  for (const std::string_view target : {"/", "/r/overlay", "/r/club?play=overlay", "/r/club?overlayx", "/?overlay"}) {
    EXPECT_THAT(policy(target), ::testing::StartsWith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
    EXPECT_THAT(policy(target), ::testing::EndsWith("frame-ancestors 'self'"));
  }
  for (const std::string_view target : {"/r/club?overlay", "/r/club?a=1&&overlay=1"}) {
    EXPECT_THAT(policy(target), ::testing::Not(::testing::HasSubstr("frame-ancestors"))) << target;
  }
}

TEST(Routes, OnlyOurOwnPageOrAProgramOpensASocket) {
  EXPECT_TRUE(opens_socket("", "games:7654"));
  EXPECT_TRUE(opens_socket("http://Games:7654", "games:7654"));
  EXPECT_TRUE(opens_socket("https://example.org", "example.org:443"));
  EXPECT_TRUE(opens_socket("https://example.org", "127.0.0.1:7654", "https://example.org/topout"));
  EXPECT_FALSE(opens_socket("https://example.org", "games:7654"));
  EXPECT_FALSE(opens_socket("http://games:8080", "games:7654"));
  EXPECT_FALSE(opens_socket("null", "games:7654"));
}

TEST(Routes, TheRoomListMatchesTheSchema) {
  RoomDirectory directory;
  directory.update("club", wire::RoomSummary{.name = "club", .rules = "modern", .names = {"ada"}});
  directory.update("gone", wire::RoomSummary{.name = "gone"});
  directory.update("gone", std::nullopt);
  const auto body = std::get<Response>(answer_to({.method = "GET", .target = "/api/rooms"}, "", directory)).body;
  EXPECT_TRUE(testing::matches_schema(body));
  EXPECT_THAT(body, ::testing::AllOf(::testing::HasSubstr("club"), ::testing::Not(::testing::HasSubstr("gone"))));
}

TEST(Routes, TheRoomListCanBeCutToTheFullestRoomsOrToOne) {
  RoomDirectory directory;
  for (const auto& [name, players] : {std::pair{"a", 1}, {"b", 2}, {"c", 1}, {"d", 2}}) {
    directory.update(name, wire::RoomSummary{.name = name, .rules = "modern", .players = players});
  }
  const auto listed = [&](std::string_view target) {
    const auto body = std::get<Response>(answer_to({.method = "GET", .target = target}, "", directory)).body;
    const wire::RoomList list = *wire::decode_room_list(body);
    std::string names;
    for (const wire::RoomSummary& room : list.rooms) names += room.name;
    return list.total ? names + " of " + std::to_string(*list.total) : names;
  };
  EXPECT_EQ(listed("/api/rooms"), "abcd");
  EXPECT_EQ(listed("/api/rooms?fullest=3"), "bda of 4");
  EXPECT_EQ(listed("/api/rooms?fullest=0"), " of 4");
  EXPECT_EQ(listed("/api/rooms?fullest=99999999999"), "bdac of 4");
  EXPECT_EQ(listed("/api/rooms?room=C"), "c");
  EXPECT_EQ(listed("/api/rooms?room=e"), "");
  for (const char* target :
       {"/api/rooms?fullest", "/api/rooms?fullest=-1", "/api/rooms?fullest=1x", "/api/rooms?room=!"})
    EXPECT_EQ(get(target).status, 400) << target;
}

}  // namespace
}  // namespace topout::net
