// Built-in bots in a room, and how the rooms share their time.
#include "bots/fair_queue.hpp"
#include "club.hpp"

namespace topout::room {
namespace {

std::vector<std::string> names_in(const Viewer& viewer) {
  std::vector<std::string> names;
  names.reserve(viewer.room.players.size());
  for (const wire::PlayerView& player : viewer.room.players) names.push_back(player.name);
  return names;
}

TEST(Bots, ArePlayersWhoAreLabelledAndAlwaysReady) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"bots":[2,2]})");
  EXPECT_THAT(names_in(ada), ElementsAre("ada", "Level 2 bot", "Level 2 bot 2"));
  const wire::PlayerView& bot = ada.player("Level 2 bot");
  EXPECT_TRUE(bot.bot && bot.ready && bot.connected);
  EXPECT_FALSE(ada.player("ada").bot);
  EXPECT_EQ(ada.room.host, 0);
}

TEST(Bots, NeverHurryAPerson) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"bots":[1,1,1]})");
  club.join({.name = "outsider", .bot = true});
  club.pass(10min);
  EXPECT_EQ(ada.countdowns, 0);
  EXPECT_EQ(ada.me.seat, 0);
}

TEST(Bots, BeatAnIdlePlayerInEveryRuleSet) {
  for (const std::string_view rules : wire::preset_names()) {
    Club club;
    Viewer& ada = club.seat("ada", fmt::format(R"({{"rules":"{}","bots":[3]}})", rules));
    ada.checks_schema = false;
    club.start(ada);
    for (int waited = 0; waited < 60 && ada.results.empty(); ++waited) club.pass(10s);
    ASSERT_EQ(ada.results.size(), 1) << rules;
    EXPECT_THAT(ada.results[0].winners, ElementsAre(1)) << rules;
    EXPECT_GT(ada.boards[1].lines, 0) << rules;
  }
}

TEST(Bots, KeepToTheCapOnPiecesASecond) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"bots":[6],"max_pps":1})");
  ada.checks_schema = false;
  club.start(ada);
  club.pass(5s);
  EXPECT_THAT(ada.boards[1].pieces, ::testing::AnyOf(5, 6));
}

TEST(Bots, ThatGetNoTimeToThinkHoldNobodyUp) {
  Club club;
  club.runs_errands = false;
  Viewer& ada = club.seat("ada", R"({"bots":[10]})");
  club.start(ada);
  club.top_out(ada);
  club.pass(1s);
  EXPECT_EQ(ada.results.size(), 1);
}

TEST(Bots, DoNotKeepAPersonWhoIsOutWaiting) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"bots":[3,3,3]})");
  ada.checks_schema = false;
  club.start(ada);
  club.top_out(ada);
  club.pass(9s);
  EXPECT_THAT(ada.results, IsEmpty());
  club.pass(3s);
  EXPECT_THAT(ada.results.at(0).winners, ElementsAre(::testing::Gt(0)));
  EXPECT_THAT(ada.take_codes(), ElementsAre("bots_stopped"));
}

TEST(Bots, OfOneLevelDoNotPlayTheSameGame) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"bots":[7,7]})");
  ada.checks_schema = false;
  club.start(ada);
  club.pass(4s);
  EXPECT_NE(ada.boards[1].rows, ada.boards[2].rows);
}

TEST(Bots, LeaveWhenNoPersonRemains) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"bots":[1,1]})");
  Viewer& outsider = club.join({.name = "outsider", .bot = true});
  club.start(ada, outsider);
  club.send(ada, wire::Leave{});
  EXPECT_THAT(names_in(outsider), ElementsAre("outsider"));
  EXPECT_EQ(outsider.results.size(), 1);
  EXPECT_FALSE(outsider.room.host);
  club.send(outsider, wire::Leave{});
  EXPECT_TRUE(club.room.abandoned());
}

TEST(Bots, AreAddedAndKickedByTheHostAndTakeSeats) {
  Club club;
  Viewer& ada = club.seat("ada", R"({"seats":3})");
  club.configure(ada, R"({"bots":[1,5]})");
  EXPECT_THAT(club.seat("bob").take_codes(), ElementsAre("room_full"));
  club.send(ada, wire::Kick{"level 1 bot"});
  EXPECT_THAT(ada.room.settings.bots, ElementsAre(5));
  club.seat("bob");
  ada.take_codes();
  club.configure(ada, R"({"bots":[5,5]})");
  EXPECT_THAT(ada.take_codes(), ElementsAre("bad_settings"));
  club.configure(ada, R"({"password":"sesame"})");
  EXPECT_THAT(names_in(ada), ElementsAre("ada", "Level 5 bot"));
}

TEST(Bots, AreSevenAtMostAndLeaveASeatForAPerson) {
  EXPECT_FALSE(wire::decode_settings(R"({"seats":20,"bots":[1,1,1,1,1,1,1,1]})"));
  Club club;
  EXPECT_THAT(club.seat("ada", R"({"seats":2,"bots":[1,1]})").take_codes(), ElementsAre("bad_settings"));
}

TEST(Bots, PlayOnInADemoUntilAPersonIsReady) {
  Club club(0, "demo", wire::Settings{.bots = {1, 1}}, {}, true);
  int stored = 0;
  club.on_store = [&](const FinishedRound&) { ++stored; };
  club.pass(12s);
  Viewer& ada = club.seat("ada");
  EXPECT_EQ(ada.room.phase, Phase::playing);
  EXPECT_GT(ada.boards[0].pieces, 0);
  club.send(ada, wire::Ready{});
  EXPECT_EQ(ada.room.phase, Phase::countdown);
  EXPECT_EQ(ada.room.roster.size(), 3);
  EXPECT_EQ(stored, 0);
}

BotQuestion question(std::uint64_t bot = 0, bot::Ticket ticket = 0) {
  return {.bot = bot, .ticket = ticket, .state = {game::Board(10, 40)}};
}

TEST(FairQueue, GivesEachRoomTheSameTimeHoweverManyItsBotsAndHoweverSlow) {
  bots::FairQueue queue;
  const auto greedy = std::make_shared<bots::Share>();
  const auto modest = std::make_shared<bots::Share>();
  for (std::uint64_t bot = 0; bot < 7; ++bot) queue.ask(greedy, question(bot));
  queue.ask(modest, question());
  std::map<bots::Share*, bots::CpuTime> spent;
  for (int turns = 0; turns < 1010; ++turns) {
    const bots::FairQueue::Turn turn = *queue.begin_turn();
    const bots::CpuTime took = turn.share == greedy ? 100ms : 1ms;
    spent[turn.share.get()] += took;
    queue.end_turn(turn, took);
    queue.ask(turn.share, turn.question);
  }
  EXPECT_LE(abs(spent[greedy.get()] - spent[modest.get()]), 100ms);
}

TEST(FairQueue, DropsQuestionsThatNobodyWaitsFor) {
  bots::FairQueue queue;
  auto gone = std::make_shared<bots::Share>();
  const auto slow = std::make_shared<bots::Share>();
  queue.ask(gone, question());
  queue.ask(slow, question(0, 1));
  queue.ask(slow, question(0, 2));
  gone.reset();
  EXPECT_FALSE(queue.begin_turn());
  const bots::FairQueue::Turn turn = *queue.begin_turn();
  queue.end_turn(turn, 1ms);
  EXPECT_EQ(turn.question.ticket, 2);
  EXPECT_TRUE(queue.empty());
}

}  // namespace
}  // namespace topout::room
