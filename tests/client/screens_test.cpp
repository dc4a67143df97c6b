#include <limits>

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::console {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

wire::Result result_for(int players) {
  wire::Result result{.winners = {0}, .final = true, .headline = "ada wins the match"};
  for (int seat = 0; seat < players; ++seat) {
    result.standings.push_back({seat, Stage::name_of(seat), 0, seat + 1, 3600, 90, 31, 42, 0, 5, 1});
    if (seat > 0) result.standings.back().ending = wire::EndingView{.text = "no room to spawn", .by = 0};
  }
  return result;
}

TEST(Screens, ADuelFits80By24) {
  Stage stage;
  stage.room.settings.first_to = 3;
  stage.room.players[1].wins = 2;
  stage.start();
  stage.boards[0] = {.piece = wire::PieceView{game::Kind::T, 4, 20, 0, 2},
                     .rows = {"LLL....OO.", "GGGG.GGGGG"},
                     .next = "IOJSZ",
                     .hold = game::Kind::L,
                     .incoming = 4,
                     .pieces = 45,
                     .lines = 12,
                     .score = 4200,
                     .attack = 9,
                     .clear = wire::ClearView{.tick = 1790, .name = "T-spin double, combo 3", .attack = 5}};
  stage.publish_boards(1800);
  EXPECT_EQ("\n" + stage.screen(), R"(
  HOLD   ┊        ██          ┊  NEXT      HOLD   ┊                    ┊  NEXT
         ┊      ██████        ┊                   ┊                    ┊
     ██  │ · · · · · · · · · ·│████████           │ · · · · · · · · · ·│  ████
 ██████  │ · · · · · · · · · ·│                   │ · · · · · · · · · ·│  ████
         │ · · · · · · · · · ·│                   │ · · · · · · · · · ·│
  T-spin │ · · · · · · · · · ·│  ████             │ · · · · · · · · · ·│  ████
 double, │ · · · · · · · · · ·│  ████             │ · · · · · · · · · ·│  ████
 combo 3 │ · · · · · · · · · ·│                   │ · · · · · · · · · ·│
      +5 │ · · · · · · · · · ·│ ██                │ · · · · · · · · · ·│  ████
         │ · · · · · · · · · ·│ ██████            │ · · · · · · · · · ·│  ████
         │ · · · · · · · · · ·│                   │ · · · · · · · · · ·│
         │ · · · · · · · · · ·│   ████            │ · · · · · · · · · ·│  ████
    TIME │ · · · · · · · · · ·│ ████         TIME │ · · · · · · · · · ·│  ████
    0:30 │ · · · · · · · · · ·│              0:30 │ · · · · · · · · · ·│
   SCORE │ · · · · · · · · · ·│ ████        SCORE │ · · · · · · · · · ·│  ████
    4200 │ · · · · · · · · · ·│   ████          0 │ · · · · · · · · · ·│  ████
   LINES │ · · · · · · · · · ·│             LINES │ · · · · · · · · · ·│
      12 │ · · · · · · · · · ·│                 0 │ · · · · · · · · · ·│
PIECES/S ▌ · · · ·░░ · · · · ·│          PIECES/S │ · · · · · · · · · ·│
    1.50 ▌ · · ·░░░░░░ · · · ·│              0.00 │ · · · · · · · · · ·│
 ATK/MIN ▌██████ · · · ·████ ·│           ATK/MIN │ · · · · · · · · · ·│
    18.0 ▌▒▒▒▒▒▒▒▒ ·▒▒▒▒▒▒▒▒▒▒│               0.0 │ · · · · · · · · · ·│
         ╰───── ada ☆☆☆ ──────╯                   ╰───── bob ★★☆ ──────╯
    ← → ↓ move  ↑ Z turn  Space drop  C hold  A flip  T chat  Q quit  ? help
)");
}

TEST(Screens, TheLobbyShowsWhoIsThereAndHowToInvite) {
  Stage stage;
  stage.room.players[1] = {.seat = 1, .name = "bob", .ready = true, .team = 2, .send_percent = 50};
  stage.publish_room();
  EXPECT_THAT(stage.screen(), AllOf(ContainsRegex("▸ ada +- +host"), ContainsRegex("bob +ready +team 2 50/100%"),
                                    ContainsRegex("rules +modern"), HasSubstr("topout join " + stage.link)));
  stage.hear(wire::Welcome{.seat = 0, .name = "ada", .link = "https://example.org/r/main"});
  EXPECT_THAT(stage.screen(), HasSubstr("topout join https://example.org/r/main"));
}

TEST(Screens, HintsAndHelpNameOnlyTheKeysOfTheRuleSet) {
  Stage stage(2, "classic");
  stage.start();
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("↑ turn"), Not(HasSubstr("Space")), Not(HasSubstr("HOLD"))));
  stage.type("?");
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("turn clockwise"), Not(HasSubstr("hold")), HasSubstr("/kick")));
}

TEST(Screens, TheHelpSaysWhatThisTerminalCanDo) {
  Stage stage;
  stage.type("?");
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("does not report key releases"), HasSubstr("topout config")));
  stage.controller.set_hears_releases(true);
  EXPECT_THAT(stage.screen(), HasSubstr("This terminal reports key releases"));
}

TEST(Screens, AKeyShowsPingAndMisses) {
  Stage stage;
  stage.ping = 42ms;
  stage.misses = 1;
  stage.start();
  EXPECT_THAT(stage.screen(), Not(HasSubstr("42 ms")));
  stage.type("n");
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("42 ms 1 miss"), HasSubstr("? help")));
}

TEST(Screens, PatternsTellEveryPieceAndGarbageApart) {
  Stage stage;
  stage.look.patterns = true;
  stage.start();
  stage.boards[0].rows = {"IOTJLSZG.."};
  stage.publish_boards();
  EXPECT_THAT(stage.screen(), HasSubstr(R"(│==[]/\:://++><▒▒ · ·│)"));
}

TEST(Screens, ASlashListsTheCommandsThatMatch) {
  Stage stage;
  stage.type("/te");
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("/teams N"), HasSubstr("/team N [NAME]"), Not(HasSubstr("/kick"))));
}

TEST(Screens, ChatBorrowsTheFooterDuringPlay) {
  Stage stage;
  stage.start();
  stage.hear(wire::Chat{"bob", "good luck"});
  EXPECT_THAT(stage.screen(), HasSubstr("bob: good luck"));
  stage.now += core::ChatLog::fresh_for;
  EXPECT_THAT(stage.screen(), AllOf(Not(HasSubstr("good luck")), HasSubstr("? help")));
}

TEST(Screens, ASprintCountsItsLinesAndAPreciseClockItsMilliseconds) {
  Stage stage(1, "space");
  stage.room.settings.mode = wire::SoloMode::sprint;
  stage.start();
  stage.now += 65'250ms;
  stage.room.paused = true;
  stage.publish_room();
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("01:05:250"), HasSubstr("0/40"), HasSubstr("PAUSED")));
}

TEST(Screens, ACrowdIsSummedUpBesideOurTarget) {
  Stage stage(100);
  stage.start();
  stage.boards[0].target = 77;
  stage.boards[5].over = true;
  stage.publish_boards();
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("▸p77"), HasSubstr("99 of 100 left")));
}

TEST(Screens, StandingsGiveTheFiguresAndTheReason) {
  Stage stage;
  stage.start();
  stage.finish(result_for(2));
  EXPECT_THAT(stage.screen(), AllOf(HasSubstr("ada wins the match"), HasSubstr("WINNER"),
                                    ContainsRegex("2 bob +1:00 +1.50 +42.0 +31 +5 +1 +no room to spawn")));
}

TEST(Screens, StandingsGiveTheLinkOfAStoredRound) {
  Stage stage;
  stage.link = "https://example.org/r/games/r/main";
  stage.start();
  wire::Result result = result_for(2);
  stage.finish(result);
  EXPECT_THAT(stage.screen(), Not(HasSubstr("Replay")));
  result.replay = "Ab3-_567890123456789xY";
  stage.finish(result);
  EXPECT_THAT(stage.screen(), HasSubstr("Replay https://example.org/r/games/replay/Ab3-_567890123456789xY"));
}

TEST(Screens, LongStandingsScroll) {
  Stage stage(100);
  stage.start();
  stage.finish(result_for(100));
  for (int count = 0; count < 20; ++count) stage.press(key::page_down);
  EXPECT_THAT(stage.screen(), AllOf(ContainsRegex("100 p99 .* by ada"), HasSubstr("Your place: 1 of 100")));
}

TEST(Screens, ASmallWindowIsToldWhatIsNeeded) {
  const Stage stage;
  EXPECT_THAT(stage.screen({79, 24}), HasSubstr("needs 80x24, and this window is 79x24"));
  EXPECT_EQ(stage.screen({0, 0}), "");
}

TEST(Screens, NothingThatAServerMaySayReachesTheTerminalOrBreaksTheDrawing) {
  constexpr int huge = std::numeric_limits<int>::max();
  const std::string hostile = "\x1b]0;日本語\a\r" + std::string(50, 'W');
  for (const int players : {1, 2, 100}) {
    Stage stage(players);
    stage.room.name = stage.room.rules.name = stage.room.players[0].name = hostile;
    stage.room.rules.shapes.values[0][0] = {{{-4, -4}, {4, 4}, {0, 0}, {0, 0}}};
    stage.room.players[0].wins = huge;
    stage.hear(wire::Welcome{.seat = 0, .name = hostile, .link = hostile + std::string(900, 'x')});
    stage.start();
    const wire::EndingView ending{huge, game::Ending::forfeit, hostile, 199};
    stage.boards[0] = {.piece = wire::PieceView{game::Kind::I, -128, 1 << 20, 3, -128},
                       .rows = std::vector<std::string>(40, std::string(16, 'G')),
                       .gap = {39, 0, 0},
                       .next = "IIIIIIII",
                       .hold = game::Kind::I,
                       .incoming = huge,
                       .pieces = huge,
                       .attack = wire::max_integer,
                       .target = 150,
                       .clear = wire::ClearView{.tick = huge, .name = hostile}};
    stage.boards.push_back({.seat = 199, .over = true, .ending = ending});
    stage.publish_boards(huge);
    stage.hear(wire::Chat{hostile, hostile});
    stage.hear(wire::Notice{hostile, ""});

    std::string seen = stage.screen() + stage.screen({150, 50});
    stage.finish({.winners = {180}, .headline = hostile, .standings = {{.name = hostile, .ending = ending}}});
    for (int page = 0; page < 3; ++page) {
      seen += stage.screen();
      stage.press(key::tab);
    }
    EXPECT_THAT(seen, HasSubstr("\ufffd]0;"));
    EXPECT_EQ(seen.find_first_of("\x1b\a\r"), std::string::npos);
  }
}

}  // namespace
}  // namespace topout::console
