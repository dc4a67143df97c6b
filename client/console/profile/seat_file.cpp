#include "console/profile/seat_file.hpp"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <utility>

#include <fmt/core.h>
#include <sys/file.h>

namespace topout::console {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::hours orphan_lifetime{24};

}  // namespace

SeatFile::SeatFile(std::optional<fs::path> folder, std::string owner, const RoomFilter& is_wanted)
    : folder_(std::move(folder)), owner_(std::move(owner)) {
  if (!folder_) return;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(*folder_, ignored)) consider(entry, is_wanted);
}

void SeatFile::save(const std::optional<SavedSeat>& seat) {
  if (std::exchange(seat_, seat) == seat || !folder_) return;
  std::error_code ignored;
  if (file_) fs::remove(path_, ignored);
  file_.reset();
  if (seat_) create();
}

// A file is never rewritten, so one that is still there once it is locked says what it did before.
SeatFile::File SeatFile::lock(const fs::path& path) {
  File file(std::fopen(path.c_str(), "r+"));
  std::error_code ignored;
  if (!file || flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 || !fs::exists(path, ignored)) return nullptr;
  return file;
}

void SeatFile::consider(const fs::path& path, const RoomFilter& is_wanted) {
  std::ifstream lines(path);
  std::string owner;
  SavedSeat seat;
  const bool is_whole = std::getline(lines, owner) && lines >> seat.room >> seat.token;
  std::error_code error;
  if (!file_ && is_whole && owner == owner_ && is_wanted(seat.room)) {
    file_ = lock(path);
    path_ = path;
    if (file_) seat_ = seat;
  } else if (fs::last_write_time(path, error) < fs::file_time_type::clock::now() - orphan_lifetime) {
    if (const File orphan = lock(path)) fs::remove(path, error);
  }
}

void SeatFile::create() {
  std::error_code ignored;
  fs::create_directories(*folder_, ignored);
  std::string name = *folder_ / "XXXXXX";
  const File unique(fdopen(mkstemp(name.data()), "w"));  // Only its owner can read it.
  path_ = name;
  if (unique) file_ = lock(path_);
  if (file_) std::fputs(fmt::format("{}\n{} {}\n", owner_, seat_->room, seat_->token).c_str(), unique.get());
}

}  // namespace topout::console
