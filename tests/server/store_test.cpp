#include "store/store.hpp"

#include <fstream>
#include <future>
#include <latch>

#include "club.hpp"
#include "files/replay_check.hpp"
#include "support/temporary_file.hpp"

namespace topout::store {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

room::FinishedRound a_round() {
  static const room::FinishedRound round = [] {
    room::Club club;
    club.runs_errands = false;
    testing::Viewer& ada = club.seat("'); DROP TABLE rounds;", R"({"seats":1})");
    club.start(ada);
    club.top_out(ada);
    return club.unstored.at(0);
  }();
  return round;
}

struct Stored : ::testing::Test {
  room::Receipt save(room::FinishedRound round = a_round()) {
    if (!store) store.emplace(options);
    const auto answered = std::make_shared<std::promise<room::Receipt>>();
    store->save(std::move(round), [answered](const room::Receipt& receipt) { answered->set_value(receipt); });
    return answered->get_future().get();
  }
  Database open() const { return {file, options.max_bytes}; }
  static void add(const Database& database, const std::string& id, const std::string& room, bool listed = true) {
    database.add({.id = id, .room = room, .finished_at = 1}, listed, "{}");
  }

  testing::TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "rounds.sqlite";
  std::vector<std::string> warnings;
  Options options{.folder = folder.path(),
                  .max_bytes = 1 << 20,
                  .max_replay_bytes = 1 << 20,
                  .most_waiting = 10,
                  .warn = [this](std::string_view line) { warnings.emplace_back(line); }};
  std::optional<Store> store;
};

TEST_F(Stored, ARoundIsThereForAnotherConnectionOnceItsIdIsGiven) {
  const room::Receipt receipt = save();
  EXPECT_THAT(receipt.replay.value(), ::testing::MatchesRegex("[A-Za-z0-9]{22}"));
  EXPECT_EQ(files::verify(*files::read_replay(open().replay(*receipt.replay).value())), std::nullopt);
  const wire::History history = open().history({});
  EXPECT_TRUE(testing::matches_schema(wire::encode(history)));
  EXPECT_THAT(history.rounds.at(0).names, ElementsAre("'); DROP TABLE rounds;"));
  EXPECT_TRUE(std::filesystem::exists(file.string() + "-wal"));
}

TEST_F(Stored, HistoryComesNewestFirstByPageAndByRoomAndHidesPrivateRounds) {
  const Database database = open();
  for (int round = 1; round <= 52; ++round) add(database, std::to_string(round), round == 7 ? "other" : "club");
  add(database, "private", "club", false);
  const wire::History first = database.history({});
  EXPECT_EQ(first.rounds.front().id, "52");
  EXPECT_EQ(first.next, "3");
  const wire::History second = database.history({.before = first.next});
  EXPECT_EQ(second.rounds.size(), 2);
  EXPECT_EQ(second.next, std::nullopt);
  EXPECT_EQ(database.history({.room = "other"}).rounds.at(0).id, "7");
  EXPECT_EQ(database.history({.room = "club"}).rounds.at(0).id, "52");
  EXPECT_EQ(database.replay("private"), "{}");
  EXPECT_EQ(database.replay("nothing"), std::nullopt);
}

TEST_F(Stored, AFullStoreRefusesAndLosesNothing) {
  options.max_bytes = 48 << 10;
  std::vector<std::string> ids;
  room::Receipt receipt;
  while ((receipt = save()).replay && ids.size() < 1000) ids.push_back(*receipt.replay);
  EXPECT_THAT(receipt.problem, HasSubstr("full"));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("--max-store-mib")));
  EXPECT_GT(ids.size(), 1);
  for (const std::string& id : ids) EXPECT_TRUE(open().replay(id));
}

TEST_F(Stored, AFolderThatCannotBeWrittenIsTriedAgainForEachRound) {
  std::ofstream(folder.path() / "blocked") << "a file where the folder should be";
  options.folder = folder.path() / "blocked" / "data";
  EXPECT_THAT(save().problem, HasSubstr("cannot write"));
  EXPECT_EQ(warnings.size(), 2);
  std::filesystem::remove(folder.path() / "blocked");
  EXPECT_TRUE(save().replay);
}

TEST_F(Stored, NoIdIsGivenWhileTheFileIsNotInItsPlace) {
  save();
  std::filesystem::rename(file, folder.path() / "moved");
  EXPECT_THAT(save().problem, HasSubstr("has gone"));
  std::filesystem::rename(folder.path() / "moved", file);
  EXPECT_TRUE(save().replay);
}

TEST_F(Stored, TheStartSaysWhatWouldKeepRoundsFromBeingStored) {
  open();
  options.max_bytes = 4096;
  store.emplace(options);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("is full")));
  store.reset();
  std::fstream(file).seekp(4096) << std::string(4096, '\0');
  EXPECT_THAT([&] { store.emplace(options); }, ThrowsMessage<std::runtime_error>(HasSubstr("malformed")));
}

TEST_F(Stored, AStopDoesNotWaitPastItsDeadlineForALockedFile) {
  store.emplace(options);
  const Connection other(file);
  other.run("BEGIN EXCLUSIVE");
  for (int waiting = 0; waiting < 5; ++waiting) store->save(a_round(), [](const room::Receipt&) {});
  store->close(std::chrono::steady_clock::now());
  ASSERT_EQ(warnings.size(), 5);
  EXPECT_THAT(warnings.back(), HasSubstr("stopping"));
}

TEST_F(Stored, AnAddressThatHasUsedItsShareSpoilsNobodyElsesRound) {
  options.bytes_a_day_per_address = 100;
  const auto by = [](std::vector<std::string> addresses) {
    room::FinishedRound round = a_round();
    round.addresses = std::move(addresses);
    return round;
  };
  EXPECT_TRUE(save(by({"a"})).replay);
  EXPECT_THAT(save(by({"a", "a"})).problem, HasSubstr("share"));
  EXPECT_TRUE(save(by({"a", "b"})).replay);
}

TEST(AddressBudget, StartsAgainEachDay) {
  AddressBudget budget(100);
  const std::vector<std::string> payers = {"a"};
  const std::chrono::sys_days monday{std::chrono::days(4)};
  EXPECT_TRUE(budget.allows(payers, monday));
  budget.charge(payers, 100);
  EXPECT_FALSE(budget.allows(payers, monday));
  EXPECT_TRUE(budget.allows(payers, monday + std::chrono::days(1)));
}

TEST_F(Stored, AReplayPastTheLimitIsRefused) {
  options.max_replay_bytes = 100;
  EXPECT_THAT(save().problem, HasSubstr("too large"));
}

TEST_F(Stored, TheQueueIsBoundedAndClosingStoresWhatIsInIt) {
  options.most_waiting = 2;
  store.emplace(options);
  std::latch writing(1);
  std::latch go_on(1);
  store->save(a_round(), [&](const room::Receipt&) {
    writing.count_down();
    go_on.wait();
  });
  writing.wait();
  for (int waiting = 0; waiting < 2; ++waiting) store->save(a_round(), [](const room::Receipt&) {});
  EXPECT_THAT(save().problem, HasSubstr("waiting"));
  go_on.count_down();
  store->close(std::chrono::steady_clock::time_point::max());
  EXPECT_EQ(open().history({}).rounds.size(), 3);
}

TEST_F(Stored, NothingIsDeletedWithoutARetention) {
  add(open(), "old", "club");
  save();
  for (const int days : {0, 30}) {
    options.retention = std::chrono::days(days);
    store.emplace(options).expire();
    store.reset();
    EXPECT_EQ(open().history({}).rounds.size(), days == 0 ? 2 : 1);
  }
  EXPECT_FALSE(open().replay("old"));
}

TEST_F(Stored, LargeRoundsAreDeletedAFewAtATime) {
  options.max_bytes *= 4;
  const Database database = open();
  for (const char* id : {"a", "b", "c"}) database.add({.id = id}, true, std::string(600'000, ' '));
  for (const int deleted : {2, 1, 0}) EXPECT_EQ(database.expire_some(1), deleted);
}

TEST_F(Stored, AFileThatIsNotOursToUseStopsTheStartAndIsLeftAlone) {
  const auto starts = [&] { store.emplace(options); };
  open();
  Connection(file).run("PRAGMA user_version = 2");
  EXPECT_THAT(starts, ThrowsMessage<std::runtime_error>(HasSubstr("a newer Topout")));
  Connection(file).run("PRAGMA application_id = 1");
  EXPECT_THAT(starts, ThrowsMessage<std::runtime_error>(HasSubstr("another program's")));
  std::ofstream(file) << std::string(5000, 'x');
  EXPECT_THAT(starts, ThrowsMessage<std::runtime_error>(HasSubstr("not a database")));
  EXPECT_EQ(std::filesystem::file_size(file), 5000);
}

TEST_F(Stored, ADatabaseOfFormatOneOpensWhole) {
  std::filesystem::copy_file(TOPOUT_SOURCE_DIR "/tests/fixtures/rounds-v1.sqlite", file);
  const wire::RoundSummary round = open().history({.room = "club"}).rounds.at(0);
  EXPECT_THAT(round.names, ElementsAre("Level 5 bot", "ada"));
  EXPECT_EQ(files::verify(*files::read_replay(open().replay(round.id).value())), std::nullopt);
  EXPECT_TRUE(save().replay);
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace topout::store
