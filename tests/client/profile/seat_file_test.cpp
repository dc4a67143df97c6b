#include "console/profile/seat_file.hpp"

#include <chrono>

#include <gtest/gtest.h>

#include "support/temporary_file.hpp"

namespace topout::console {
namespace {

namespace fs = std::filesystem;

// Destroying a SeatFile does what killing its client would.
class SeatFileTest : public ::testing::Test {
 protected:
  ~SeatFileTest() override { fs::remove_all(folder); }

  SeatFile open(const std::string& owner = "ada", const std::string& room = "club") const {
    return {folder, owner, [&](const std::string& each) { return each == room; }};
  }
  fs::path only_file() const { return fs::directory_iterator(folder)->path(); }

  testing::TemporaryFile unique_name{""};
  fs::path folder = unique_name.path() + ".seats";
  SavedSeat seat{"club", "secret"};
};

TEST_F(SeatFileTest, AnOrphanGoesOnlyToTheSameOwnerInTheSameRoom) {
  open().save(seat);
  EXPECT_EQ(fs::status(only_file()).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(open("bob").seat(), std::nullopt);
  EXPECT_EQ(open("ada", "main").seat(), std::nullopt);
  EXPECT_EQ(open().seat(), seat);
}

TEST_F(SeatFileTest, TwoClientsNeverShareAToken) {
  SeatFile first = open();
  first.save(seat);
  EXPECT_EQ(open().seat(), std::nullopt);

  const SavedSeat other{"club", "another"};
  open().save(other);
  const SeatFile restarted = open();
  EXPECT_EQ(restarted.seat(), other);
  EXPECT_EQ(open().seat(), std::nullopt);
}

TEST_F(SeatFileTest, ASeatThatIsGivenUpLeavesNoFile) {
  open().save(seat);
  open().save(std::nullopt);
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(SeatFileTest, AnOldFileIsSweptAwayOnceItsClientHasGone) {
  std::optional<SeatFile> living = open();
  living->save(seat);
  fs::last_write_time(only_file(), fs::file_time_type::clock::now() - std::chrono::hours{25});
  open("bob");
  EXPECT_FALSE(fs::is_empty(folder));
  living.reset();
  open("bob");
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(SeatFileTest, AFolderThatCannotBeMadeOnlyCostsTheSeat) {
  const auto any_room = [](const std::string& /*room*/) { return true; };
  const fs::path within_a_file = unique_name.path() + "/seats";
  SeatFile(within_a_file, "ada", any_room).save(seat);
  EXPECT_EQ(SeatFile(within_a_file, "ada", any_room).seat(), std::nullopt);
}

}  // namespace
}  // namespace topout::console
