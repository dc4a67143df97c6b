#include "server/club.hpp"

namespace topout::room {
namespace {

TEST(Joining, TheFirstPlayerChoosesTheSettingsAndLaterOnesAreToldSo) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"rules":"space","seats":2})");
  Viewer& bob = club.seat("bob", R"({"rules":"classic"})");
  EXPECT_EQ(bob.room.rules.width, 14);
  EXPECT_EQ(ada.room.host, 0);
  EXPECT_EQ(bob.me.seat, 1);
  EXPECT_THAT(ada.take_codes(), IsEmpty());
  EXPECT_THAT(bob.take_codes(), ElementsAre("settings_ignored"));
}

TEST(Joining, SomeoneRefusedASeatCanStillWatch) {
  Club club;
  club.seat("ada", R"({"seats":1})");
  Viewer& bob = club.seat("bob");
  EXPECT_THAT(bob.take_codes(), ElementsAre("room_full"));
  club.send(bob, wire::Join{.role = wire::Role::spectator});
  EXPECT_EQ(bob.room.spectators, 1);
  EXPECT_FALSE(bob.me.seat);
}

TEST(Joining, NamesAreUniqueAndStayWithinTheWidth) {
  Club club;
  club.seat("ada");
  EXPECT_EQ(club.seat("ADA").me.name, "ADA 2");
  club.seat(std::string(24, 'x'));
  EXPECT_EQ(club.seat(std::string(24, 'x')).me.name, std::string(22, 'x') + " 2");
  EXPECT_THAT(club.seat("a\x1b[2J").take_codes(), ElementsAre("bad_name"));
}

TEST(Joining, ABadMessageIsRefusedAndHarmsNobody) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& stranger = club.connect();
  const std::size_t heard = ada.heard.size();
  club.send(stranger, "{");
  club.send(stranger, wire::Ready{});
  club.send(stranger, R"({"type":"join","protocol":1,"role":"player","name":"x","settings":{"seats":0}})");
  EXPECT_THAT(stranger.take_codes(), ElementsAre("bad_message", "join_first", "bad_settings"));
  EXPECT_FALSE(stranger.closed);
  club.send(stranger, wire::Join{.protocol = 2});
  EXPECT_TRUE(stranger.closed);
  EXPECT_EQ(ada.heard.size(), heard);
}

TEST(Joining, APeerThatNeverJoinsIsClosed) {
  Club club;
  const Viewer& silent = club.connect();
  club.pass(9s);
  EXPECT_FALSE(silent.closed);
  club.pass(1s);
  EXPECT_TRUE(silent.closed);
  EXPECT_TRUE(club.room.abandoned());
}

TEST(Joining, MainStaysOpenToEveryone) {
  Club club(0, "main");
  for (const std::string_view settings : {R"({"seats":1})", R"({"listed":false})", R"({"password":"x"})"}) {
    EXPECT_THAT(club.seat("ada", settings).take_codes(), ElementsAre("bad_settings"));
  }
}

TEST(Joining, ALockedRoomNeedsItsPasswordAndNeverSendsIt) {
  Club club;
  const Viewer& early = club.watch();
  const Viewer& ada = club.seat("ada", R"({"password":"sesame"})");
  EXPECT_TRUE(early.closed);
  EXPECT_THAT(club.watch().take_codes(), ElementsAre("wrong_password"));
  EXPECT_THAT(club.join({.name = "eve", .password = "sesamo"}).take_codes(), ElementsAre("wrong_password"));
  EXPECT_TRUE(club.join({.name = "bob", .password = "sesame"}).room.locked);
  EXPECT_THAT(ada.heard, ::testing::Each(::testing::Not(::testing::HasSubstr("sesame"))));
  EXPECT_THAT(club.room.summary()->names, IsEmpty());
}

TEST(Joining, AnEmptiedRoomForgetsItsSettings) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"password":"sesame","listed":false})");
  Viewer& bob = club.connect();
  EXPECT_FALSE(club.room.summary());
  club.send(ada, wire::Leave{});
  club.send(bob, wire::Join{.name = "bob"});
  EXPECT_EQ(bob.room.settings, wire::Settings{});
}

TEST(Joining, AnOnlookerKeepsOnlyThePrivacyOfPlayersWhoHaveGone) {
  Club club;
  club.watch();
  club.drop(club.seat("ada", R"({"rules":"space","seats":1,"listed":false})"));
  EXPECT_EQ(club.seat("bob").room.settings, wire::Settings{.listed = false});
}

TEST(Joining, ASpectatorWhoMadeTheRoomKeepsItsSettings) {
  Club club;
  club.join({.role = wire::Role::spectator, .settings = *wire::decode_settings(R"({"first_to":5})")});
  club.drop(club.seat("ada"));
  EXPECT_EQ(club.seat("bob").room.settings.first_to, 5);
}

TEST(Roles, AMemberSwitchesBetweenPlayingAndWatching) {
  Club club;
  Viewer& ada = club.watch();
  club.send(ada, wire::Become{wire::Role::player, "ada"});
  EXPECT_EQ(ada.player("ada").seat, ada.me.seat);
  club.send(ada, wire::Become{wire::Role::spectator});
  EXPECT_THAT(ada.room.players, IsEmpty());
  club.send(ada, wire::Ready{});
  club.play(ada, {game::Action::drop});
  EXPECT_THAT(ada.take_codes(), ElementsAre("not_allowed", "not_allowed"));
}

TEST(Resuming, ADroppedSeatIsHeldForThirtySecondsWhileGravityGoesOn) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.drop(bob);
  club.pass(29s);
  EXPECT_FALSE(ada.player("bob").connected);
  EXPECT_EQ(ada.boards[1].pieces, 1);
  EXPECT_THAT(ada.results, IsEmpty());
  club.pass(1s);
  EXPECT_THAT(ada.results.at(0).winners, ElementsAre(0));
  EXPECT_THAT(club.join({.resume = bob.me.resume}).take_codes(), ElementsAre("seat_lost"));
}

TEST(Resuming, TheSeatBelongsToTheTokenAndNotTheSocket) {
  Club club;
  Viewer& ada = club.seat("ada");
  Viewer& bob = club.seat("bob");
  club.start(ada, bob);
  club.play(bob, {game::Action::drop});
  Viewer& bob_again = club.join({.resume = bob.me.resume});
  EXPECT_THAT(bob.take_codes(), ElementsAre("replaced"));
  club.drop(bob);
  club.pass(31s);
  EXPECT_TRUE(ada.player("bob").connected);
  EXPECT_EQ(bob_again.board().ack, 0);
  club.send(bob_again, wire::Input{1, {game::Action::drop}});
  EXPECT_EQ(bob_again.board().pieces, 3);
}

TEST(Resuming, AClientThatAsksKeepsItsSeatRoleAndRoomBetweenMatchesToo) {
  Club club;
  Viewer& ada =
      club.join({.name = "ada", .settings = *wire::decode_settings(R"({"password":"sesame"})"), .hold = true});
  club.drop(ada);
  club.pass(29s);
  EXPECT_THAT(club.seat("eve").take_codes(), ElementsAre("wrong_password"));
  Viewer& back = club.join({.resume = ada.me.resume, .hold = true});
  EXPECT_EQ(back.room.host, 0);

  club.drop(back);
  Viewer& bob = club.join({.name = "bob", .password = "sesame"});
  club.start(bob, club.join({.name = "cy", .password = "sesame"}));
  EXPECT_EQ(bob.room.phase, Phase::playing) << "Nobody waits for someone who is away";
  club.pass(27s);
  EXPECT_EQ(bob.room.players.size(), 2);
}

TEST(Chat, ReachesEveryoneWithinItsOwnBudget) {
  Club club;
  Viewer& ada = club.seat("ada");
  const Viewer& guest = club.watch();
  for (int line = 0; line < 11; ++line) club.send(ada, wire::Say{" gg "});
  club.send(ada, wire::Ready{});
  EXPECT_EQ(guest.chat, std::vector<std::string>(10, "ada: gg"));
  EXPECT_THAT(ada.take_codes(), ElementsAre("too_fast"));
  EXPECT_TRUE(guest.player("ada").ready);
}

}  // namespace
}  // namespace topout::room
