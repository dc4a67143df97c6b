#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "files/replay_check.hpp"
#include "files/text_file.hpp"
#include "game/playback.hpp"
#include "support/seeds.hpp"

namespace topout::files {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string& version_1() {
  static const std::string text = *read_text_file(TOPOUT_SOURCE_DIR "/tests/fixtures/replay-v1.json");
  return text;
}

std::string complaint_about(std::string_view text) {
  const wire::Checked<Replay> replay = read_replay(text);
  if (!replay) return replay.error().message();
  const std::optional<std::string> finding = verify(*replay);
  return finding ? altered_replay(*finding).message() : "";
}

std::string edited(std::string_view old_text, std::string_view new_text) {
  std::string text = version_1();
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string finding_after(const std::function<void(game::Recording&)>& tamper) {
  static const Replay original = *read_replay(version_1());
  Replay replay = original;
  tamper(replay.recording);
  return verify(replay).value_or("");
}

// If this fails, the engine or the reader has changed what stored replays mean. The file is never to be made again.
TEST(ReplayFile, OfVersion1StillVerifies) { EXPECT_EQ(complaint_about(version_1()), ""); }

TEST(ReplayFile, OpensHoweverAnEditorSavedIt) {
  EXPECT_EQ(complaint_about("\xEF\xBB\xBF" + edited(",", " ,\r\n\t") + "\r\n"), "");
}

TEST(ReplayFile, NeedsNeitherItsPresetNorEveryKeyToBeKnown) {
  EXPECT_EQ(complaint_about(edited(R"("preset":"league")", R"("preset":"gone")")), "");
  EXPECT_EQ(complaint_about(edited(R"("room":)", R"("weather":{"version":9},"room":)")), "");
}

TEST(ReplayFile, CutAnywhereSaysSo) {
  for (std::size_t size = 0; size < version_1().size() - 1; size += 1 + size / 8) {
    ASSERT_THAT(complaint_about(version_1().substr(0, size)), StartsWith("This replay is cut short")) << size;
  }
  EXPECT_THAT(complaint_about(version_1().substr(0, version_1().size() - 2) + "\n"), HasSubstr("cut short"));
}

TEST(ReplayFile, OfANewerVersionSaysSoWhateverElseItHolds) {
  EXPECT_THAT(complaint_about(edited(R"("version":1)", R"("version":2)")), HasSubstr("newer Topout: it has version 2"));
  EXPECT_THAT(complaint_about(R"({"log":[[]],"version":7,"format":"topout-replay"})"), HasSubstr("newer"));
}

TEST(ReplayFile, IsToldFromOtherFiles) {
  for (const char* text : {"<!doctype html>", "{}", "[1]", R"({"version":2})", "hello", "\x1f\x8b"}) {
    EXPECT_EQ(complaint_about(text), "This is not a Topout replay") << text;
  }
  EXPECT_THAT(complaint_about("\xFF\xFE{"), HasSubstr("UTF-16"));
  EXPECT_THAT(complaint_about(std::string(max_replay_bytes + 1, ' ')), HasSubstr("the limit is 16 MiB"));
}

TEST(ReplayFile, ThatIsDamagedSaysWhere) {
  const auto damage = [](std::string_view old_text, std::string_view new_text) {
    const std::string complaint = complaint_about(edited(old_text, new_text));
    EXPECT_THAT(complaint, StartsWith("This replay is damaged: "));
    return complaint;
  };
  EXPECT_THAT(damage(R"(,"room")", R"(;"room")"), HasSubstr("stops being JSON at byte 38"));
  EXPECT_THAT(damage(R"("width":10,)", ""), HasSubstr("rules.width is missing"));
  EXPECT_THAT(damage(R"("height":40)", R"("height":10)"), HasSubstr("rules.visible_rows must be"));
  EXPECT_THAT(damage(R"("winners":[)", R"("winners":[4,)"), HasSubstr("result.winners must be among the players"));
  EXPECT_THAT(damage(R"("pieces":")", R"("pieces":"TX)"), HasSubstr("pieces cannot be read at character 2"));
  EXPECT_THAT(damage(R"("holes":")", R"("holes":"a)"), HasSubstr("holes cannot be read at character 1"));
  EXPECT_THAT(damage(R"("log":")", R"("log":"0,4x )"), HasSubstr("log cannot be read at character 3"));
  EXPECT_THAT(damage(R"("log":")", R"("log":"5,0-6x )"), HasSubstr("log cannot be read at character 5"));
  EXPECT_THAT(damage(R"("log":")", R"("log":"4294967297,0x )"), HasSubstr("log cannot be read at character 1"));
}

TEST(ReplayFile, CannotAskForMoreThanARoundCanHold) {
  EXPECT_THAT(complaint_about(edited(R"("ticks":)", R"("ticks":2000000000,"was":)")), HasSubstr("must be at most"));
  EXPECT_THAT(complaint_about(edited(R"("holes":")", R"("holes":")" + std::string(game::RoundLog::max_items + 1, '0'))),
              HasSubstr("goes past the 500000 items"));
  const std::string nest = std::string(30'000, '[') + std::string(30'000, ']');
  EXPECT_THAT(complaint_about(edited(R"("room":)", R"("nest":)" + nest + R"(,"room":)")), HasSubstr("far more fields"));
}

// With only I pieces on a field four wide, an idle player clears a row and attacks with each, for as long as they come.
TEST(Playback, OfAFalseRecordingStopsSoonAfterItStrays) {
  game::Recording recording{.setup = {.entrants = {{}, {}}}, .pieces = std::vector<game::Deal>(70'000)};
  recording.setup.rules.width = 4;
  recording.setup.rules.dealing = game::Dealing::uniform;
  recording.setup.rules.row_ms = {1};
  game::Playback playback(recording);
  playback.seek(game::Recording::max_player_ticks / 2);
  EXPECT_TRUE(playback.strayed());
  EXPECT_EQ(playback.round().clock(), game::ticks_per_second);
}

TEST(Tampering, WithTheResultIsNamed) {
  EXPECT_EQ(finding_after([](auto& each) { each.winners = {1}; }),
            "the win is recorded for bob, but play gives it to ada and cyd");
  EXPECT_THAT(finding_after([](auto& each) { each.finishes[2].score = 7; }),
              StartsWith(R"("score" is recorded as 7 for cyd, but play gives)"));
  EXPECT_THAT(finding_after([](auto& each) { each.finishes[1].place = 1; }), HasSubstr(R"("place")"));
  EXPECT_THAT(finding_after([](auto& each) { each.finishes[3].ending.reset(); }), HasSubstr("play gives forfeit"));
  EXPECT_THAT(finding_after([](auto& each) { ++each.ticks; }), StartsWith("the end is recorded at tick"));
  EXPECT_THAT(finding_after([](auto& each) { each.log.entries.pop_back(); }),
              StartsWith("the round is not over at tick"));
}

TEST(Tampering, WithAnAttackOrWhatMakesItIsNamed) {
  EXPECT_THAT(finding_after([](auto& each) { each.log.attacks[2].rows = 99; }),
              StartsWith("attack 3 is recorded as 99 from"));
  EXPECT_THAT(finding_after([](auto& each) { each.log.attacks.pop_back(); }), HasSubstr("is recorded as nothing"));
  EXPECT_THAT(finding_after([](auto& each) { each.log.attacks.push_back({}); }), HasSubstr("play gives nothing"));
  EXPECT_THAT(finding_after([](auto& each) { each.setup.entrants[0].send_percent = 400; }), StartsWith("attack "));
  EXPECT_THAT(finding_after([](auto& each) { each.setup.rules.clear_attack = {4, 4, 5, 6}; }), StartsWith("attack "));
}

TEST(Tampering, WithChanceIsFoundWhereTheRulesCouldNotHaveDrawnIt) {
  EXPECT_EQ(finding_after([](auto& each) { each.pieces[8].kind = each.pieces[9].kind; }),
            "the rules cannot deal pieces 8 to 14");
  EXPECT_EQ(finding_after([](auto& each) { each.setup.rules.random_orientation = false; }),
            "the rules cannot deal pieces 1 to 7");
  EXPECT_THAT(finding_after([](auto& each) { each.log.targets.back() = 3; }),
              StartsWith("the rules cannot draw target"));
  EXPECT_THAT(finding_after([](auto& each) { each.log.holes.back() = 10; }), StartsWith("the rules cannot draw hole"));
  EXPECT_NE(finding_after([](auto& each) { each.setup.rules.row_hole_change_percent = 0; }), "");
  EXPECT_THAT(finding_after([](auto& each) { each.pieces.resize(14); }), HasSubstr("more than the 14 pieces"));
  EXPECT_THAT(finding_after([](auto& each) { each.log.holes.push_back(0); }), HasSubstr("holes are recorded"));
}

TEST(Tampering, WithTheLogIsFound) {
  EXPECT_THAT(finding_after([](auto& each) { each.log.entries.push_back({each.ticks, 0, 3, game::Action::drop}); }),
              StartsWith("dee cannot have done what the log says"));
  for (const std::uint32_t seed : testing::seeds(10)) {
    const auto lose_a_drop = [seed](game::Recording& each) {
      std::vector<game::LogEntry>& entries = each.log.entries;
      const auto is_drop = [](const auto& entry) { return entry.what == decltype(entry.what){game::Action::drop}; };
      const auto from = entries.begin() + testing::random_from(seed).below(std::ssize(entries) / 2);
      entries.erase(std::find_if(from, entries.end(), is_drop));
    };
    EXPECT_NE(finding_after(lose_a_drop), "") << "seed " << seed;
  }
}

}  // namespace
}  // namespace topout::files
