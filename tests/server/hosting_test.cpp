#include "server/club.hpp"

namespace topout::room {
namespace {

TEST(Host, AloneMayChangeThingsAndOnlyBetweenMatches) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.configure(bob, R"({"first_to":2})");
  club.send(bob, wire::Assign{"bob", 1});
  club.send(bob, wire::Mute{"ada"});
  club.send(bob, wire::Kick{"ada"});
  EXPECT_EQ(bob.take_codes(), std::vector<std::string>(4, "not_allowed"));

  club.configure(ada, R"({"seats":1})");
  club.start(ada, bob);
  club.configure(ada, R"({"first_to":2})");
  club.send(ada, wire::Assign{"bob", 1});
  EXPECT_THAT(ada.take_codes(), ElementsAre("bad_settings", "not_allowed", "not_allowed"));
  EXPECT_EQ(bob.room.settings, wire::Settings{});
}

TEST(Host, NewRulesClearTheBoardsAndAskEveryoneAgain) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.top_out(bob);
  club.send(bob, wire::Ready{});
  club.configure(ada, R"({"listed":false})");
  EXPECT_TRUE(bob.player("bob").ready);
  EXPECT_TRUE(bob.room.result);
  club.configure(ada, R"({"rules":{"width":6}})");
  EXPECT_FALSE(bob.player("bob").ready);
  EXPECT_THAT(bob.boards, IsEmpty());
  EXPECT_TRUE(bob.room.rules.house);
}

TEST(Host, SetsTeamsAndHandicaps) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.configure(ada, R"({"teams":3})");
  club.send(ada, wire::Assign{.name = "BOB", .send_percent = 50});
  EXPECT_EQ(club.seat("cy").player("cy").team, 3);
  EXPECT_EQ(bob.player("bob"), (wire::PlayerView{.seat = 1, .name = "bob", .team = 2, .send_percent = 50}));
}

TEST(Host, TeamsAndHandicapsOutlastLeavingAndStayWithinTheRoomsTeams) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"teams":2})");
  Viewer& bob = club.seat("bob");
  club.send(ada, wire::Assign{"bob", 1, 25});
  club.send(ada, wire::Assign{"bob", 3});
  club.drop(bob);
  EXPECT_EQ(club.seat("Bob").player("Bob"),
            (wire::PlayerView{.seat = 1, .name = "Bob", .team = 1, .send_percent = 25}));
  EXPECT_THAT(ada.take_codes(), ElementsAre("not_allowed"));
}

TEST(Host, KeepsTheRoleThroughADroppedConnection) {
  Club club;
  Viewer& ada = club.seat("ada");
  club.start(ada, club.seat("bob"));
  club.drop(ada);
  EXPECT_EQ(club.join({.resume = ada.me.resume}).room.host, 0);
}

TEST(Host, AMutedGuestIsNotTheNextGuest) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& noisy = club.watch();
  club.send(ada, wire::Mute{"guest"});
  club.drop(noisy);
  club.send(club.watch(), wire::Say{"hello"});
  EXPECT_THAT(ada.chat, ElementsAre("guest: hello"));
}

TEST(Host, AMuteOutlastsLeavingAndAKickForfeits) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.send(ada, wire::Mute{"bob"});
  club.send(bob, wire::Leave{});
  Viewer& bob_again = club.seat("bob");
  club.send(bob_again, wire::Say{"hello"});
  club.start(ada, bob_again);
  club.send(ada, wire::Kick{"bob"});
  EXPECT_THAT(bob_again.take_codes(), ElementsAre("not_allowed", "kicked"));
  EXPECT_THAT(ada.chat, IsEmpty());
  EXPECT_THAT(ada.results.at(0).winners, ElementsAre(0));
}

TEST(Host, LockingRemovesThoseWhoHaveNotGivenThePassword) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& guest = club.watch();
  const Viewer& friend_with_key = club.join({.name = "bob", .password = "sesame"});
  club.configure(ada, R"({"password":"sesame"})");
  EXPECT_THAT(guest.take_codes(), ElementsAre("locked"));
  EXPECT_FALSE(ada.closed || friend_with_key.closed);
  club.configure(ada, R"({"password":""})");
  EXPECT_FALSE(club.watch().room.locked);
}

TEST(Host, CanTurnChatOff) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"chat":false})");
  club.send(ada, wire::Say{"hello"});
  EXPECT_THAT(ada.take_codes(), ElementsAre("not_allowed"));
}

TEST(Host, TheRolePassesToTheMostRecentlyActivePlayer) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  Viewer& cy = club.seat("cy");
  club.send(bob, wire::Ping{});
  club.drop(ada);
  EXPECT_EQ(bob.room.host, cy.me.seat);
}

TEST(PermanentRoom, HasFixedSettingsNoHostAndOutlivesItsMembers) {
  Club club(0, "club", wire::Settings{.first_to = 3});
  Viewer& ada = club.seat("ada", R"({"first_to":1})");
  club.configure(ada, R"({"first_to":1})");
  club.send(ada, wire::Assign{.name = "ada", .send_percent = 400});
  club.send(ada, wire::Assign{.name = "ada", .team = 2});
  EXPECT_THAT(ada.take_codes(), ElementsAre("settings_ignored", "not_allowed", "not_allowed"));
  EXPECT_EQ(ada.room.settings.first_to, 3);
  EXPECT_EQ(ada.player("ada").team, 2);
  EXPECT_FALSE(ada.room.host);
  club.drop(ada);
  EXPECT_FALSE(club.room.abandoned());
  EXPECT_TRUE(club.room.summary());
}

}  // namespace
}  // namespace topout::room
