#include "tools/bots/outside_mind.hpp"

#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "bot/path.hpp"
#include "support/temporary_file.hpp"
#include "tools/bots/interruption.hpp"

namespace topout::tools {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// Writes what it hears to the file $0, and answers each `suggest` with its next argument, or else its last.
constexpr const char* scripted_bot = R"(
  echo '{"type":"info","name":"Scripted"}'
  while read -r line; do
    echo "$line" >> "$0"
    case $line in
      *'"rules"'*) echo '{"type":"ready"}' ;;
      *'"suggest"'*) echo "{\"type\":\"suggestion\",\"moves\":[$1]}"; [ $# = 1 ] || shift ;;
    esac
  done)";
constexpr Timing no_thinking{.think = {}, .timeout = std::chrono::seconds(60)};
constexpr Timing impatient{.think = {}, .timeout = std::chrono::milliseconds(30)};

std::string place(char kind, std::string_view orientation, int x, int y, std::string_view spin = "none") {
  return fmt::format(R"({{"location":{{"type":"{}","orientation":"{}","x":{},"y":{}}},"spin":"{}"}})", kind,
                     orientation, x, y, spin);
}

auto is_a(std::string_view type) { return ::testing::StartsWith(fmt::format(R"({{"type":"{}")", type)); }
auto complains(const std::string& words) { return ThrowsMessage<std::runtime_error>(HasSubstr(words)); }

class Bridge : public ::testing::Test {
 protected:
  void begin(const std::vector<std::string>& rows, std::string_view pieces, const std::vector<std::string>& answers,
             const Timing& timing = no_thinking) {
    engine = game::Engine(rules, {}, {*game::Board::from_rows(rules.width, rules.height, rows)});
    for (const char letter : pieces) engine.deal({*game::kind_of(letter)});
    tbp::Program program{"scripted", {"sh", "-c", scripted_bot, log.path()}};
    program.words.append_range(answers);
    mind.emplace(program, timing, std::stop_token());
    mind->prepare(rules);
  }

  game::Lock play() {
    const auto actions = bot::actions_for(engine, mind->choose(engine, 0).value());
    std::optional<game::Lock> lock;
    for (const game::Action action : actions.value()) lock = engine.apply(action);
    return lock.value();
  }

  // Since the last call. It is complete up to the last message that was answered.
  std::vector<std::string> heard() {
    std::vector<std::string> lines;
    reader.clear();
    for (std::string line; std::getline(reader, line);) lines.push_back(line);
    return lines;
  }

  game::Rules rules;
  game::Engine engine{rules};
  testing::TemporaryFile log{""};
  std::ifstream reader{log.path()};
  std::optional<OutsideMind> mind;
};

TEST_F(Bridge, ABotIsToldTheBoardFromTheFloorUpAndOnlyThePiecesThatAreShown) {
  rules.previews = 2;
  begin({"J.........", "GG.GGGGGGG"}, "TIOLSZJ", {place('T', "north", 4, 1)});
  play();
  EXPECT_THAT(heard(), ElementsAre(R"({"type":"rules","randomizer":"seven_bag"})",
                                   AllOf(is_a("start"), HasSubstr(R"("hold":null,"queue":["T","I","O"],"combo":0,)"),
                                         HasSubstr(R"("board":[["G","G",null,"G","G","G","G","G","G","G"],["J",null)"),
                                         HasSubstr(R"({"type":"seven_bag","bag_state":["J","L","S","Z"]})")),
                                   R"({"type":"suggest"})"));
}

TEST_F(Bridge, AHoldIsInferredAndItsTwoNewPiecesComeBeforeThePlayInTheBotsOwnWords) {
  begin({}, "TIOLSZJT", {place('I', "south", 2, 0), place('T', "north", 8, 0)});
  play();
  heard();
  play();
  EXPECT_THAT(engine.state().board.rows(), ElementsAre("........T.", "IIII...TTT"));
  EXPECT_THAT(heard(), ElementsAre(R"({"type":"new_piece","piece":"J"})", R"({"type":"new_piece","piece":"T"})",
                                   R"({"type":"play","move":)" + place('I', "south", 2, 0) + "}", is_a("suggest")));
}

TEST_F(Bridge, GarbageStopsTheBotAndStartsItFromTheNewBoard) {
  begin({}, "IOTLSZJ", {place('I', "north", 1, 0), place('O', "north", 5, 1)});
  engine.queue_garbage({.rows = 1, .hole = 0});
  play();
  heard();
  play();
  EXPECT_THAT(heard(),
              ElementsAre(is_a("stop"), AllOf(is_a("start"), HasSubstr(R"("board":[[null,"G",)")), is_a("suggest")));
}

TEST_F(Bridge, ASpinIsMadeWhateverTheLabelAndTheBotLearnsThatItsChainBegan) {
  begin({"GGGG......", "GGG...GGGG", "GGGG.GGGGG"}, "TOILSZJ", {place('T', "south", 4, 1), place('O', "north", 8, 0)});
  EXPECT_EQ(play().spin, game::Spin::full);
  play();
  EXPECT_THAT(heard(), ::testing::Contains(HasSubstr(R"("combo":1,"back_to_back":true)")));
}

TEST_F(Bridge, ASpinThatIsClaimedAndCannotBeMadeIsStillPlayed) {
  begin({}, "TO", {place('T', "north", 1, 0, "full")});
  EXPECT_EQ(play().spin, game::Spin::none);
  EXPECT_EQ(mind->out_of_reach(), 0);
}

TEST_F(Bridge, ABotThatHasNoMoveYetIsAskedAgain) {
  begin({}, "TO", {"", "", place('T', "north", 1, 0)});
  play();
  EXPECT_THAT(engine.state().board.rows(), ElementsAre(".T........", "TTT......."));
}

TEST_F(Bridge, TheFirstSuggestionThatCanBeMadeIsTaken) {
  begin({"GGGGG.....", "..GGG.....", "..GGG....."}, "OT",
        {place('O', "north", 7, 9) + "," + place('O', "north", 0, 0) + "," + place('O', "north", 8, 0)});
  play();
  EXPECT_THAT(engine.state().board.rows(), ElementsAre("GGGGG.....", "..GGG...OO", "..GGG...OO"));
}

TEST_F(Bridge, APlaceOutOfReachGetsTheNearestAndIsCounted) {
  begin({"GGGGG.....", "..GGG.....", "..GGG....."}, "OT", {place('O', "north", 0, 0)});
  play();
  EXPECT_EQ(engine.state().board.rows().front(), "OO........");
  EXPECT_EQ(mind->out_of_reach(), 1);
}

TEST_F(Bridge, ABotWithNoMoveNearTheTopHasOnlyGivenUp) {
  begin(std::vector<std::string>(18, "GGGG.GGGGG"), "OT", {""});
  EXPECT_EQ(mind->choose(engine, 0), std::nullopt);
}

TEST_F(Bridge, ABotIsStoppedAfterARoundAndToldOfOtherDealing) {
  begin({}, "TO", {place('T', "north", 1, 0)});
  play();
  heard();
  mind->rest();
  mind->rest();
  mind->prepare(rules);
  mind->prepare({.dealing = game::Dealing::uniform});
  EXPECT_THAT(heard(), ElementsAre(is_a("stop"), R"({"type":"rules","randomizer":"uniform"})"));
}

TEST_F(Bridge, AnIllegalMoveIsExplained) {
  rules.previews = 0;
  const std::vector<std::pair<std::string, std::string>> cases = {
      {place('T', "north", 0, 1), "T facing north at x 0, y 1, is outside the field"},
      {place('T', "north", 1, 0), "overlaps the stack"},
      {place('T', "north", 6, 5), "rests on nothing"},
      {place('O', "north", 6, 0), "is neither the T in play nor what hold would bring"},  // The O is not shown.
      {place('T', "up", 6, 0), "moves[0].location.orientation must be one of: north, east, south, west"},
  };
  for (const auto& [answer, complaint] : cases) {
    begin({"GG........"}, "TO", {answer});
    EXPECT_THAT([&] { play(); }, complains(complaint));
  }
}

void start_script(const std::string& script, const Timing& timing = no_thinking, const std::stop_token& stop = {}) {
  OutsideMind({"mine", {"sh", "-c", script}}, timing, stop).prepare({});
}

TEST(BotProcess, BlankLinesUnknownMessagesAndWindowsLineEndsAreFine) {
  const std::string script = R"(printf '\357\273\277{"type":"hello"}\r\n\r\n{"type":"info","name":" Ada ","x":1}\r\n')";
  EXPECT_EQ(OutsideMind({"mine", {"sh", "-c", script}}, no_thinking, {}).name(), "Ada");
}

TEST(BotProcess, EachWayOfFailingIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"exit 3", "The bot `mine` exited with status 3"},
      {"sleep 600 & exit 4", "exited with status 4"},
      {"kill -TERM $$", "was ended by signal 15"},
      {"exec cat > /dev/null", "closed its standard output"},
      {"echo Loading", "no message (logs belong on standard error): Loading"},
      {"echo '{}'", "type must be text"},
      {"head -c 300000 /dev/zero", "floods its output"},
      {"yes '" + std::string(1000, ' ') + R"({"type":"chatter"}' | head -n 280)", "floods its output"},
      {R"(echo '{"type":"error","reason":"unsupported_rules"}')", "says that it cannot play: unsupported_rules"},
  };
  for (const auto& [script, complaint] : cases) {
    const auto start = [&text = script] { start_script(text); };
    EXPECT_THAT(start, complains(complaint)) << script;
  }
}

TEST(BotProcess, ASilentBotIsGivenUpOn) {
  EXPECT_THAT([] { start_script("read -r line", impatient); }, complains("sent no `info` within 0.03 s"));
}

TEST(BotProcess, AWaitEndsWhenItIsToldToStop) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(start_script("read -r line", no_thinking, stop.get_token()), Interrupted);
}

TEST(BotProcess, WritingNeverWaitsForAChildAndLosesNothing) {
  Child child({"cat"});
  const std::string bytes(1'000'000, 'x');
  child.write(bytes);
  std::string echoed;
  while (echoed.size() < bytes.size()) echoed += child.read(std::chrono::seconds(60)).value();
  EXPECT_EQ(echoed, bytes);
}

}  // namespace
}  // namespace topout::tools
