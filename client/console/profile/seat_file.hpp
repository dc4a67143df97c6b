#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace topout::console {

struct SavedSeat {
  std::string room;
  std::string token;

  bool operator==(const SavedSeat&) const = default;
};

// Keeps the token of our seat in a private file, so that a client that was killed can take the seat back.
//
// The file is locked for as long as its client lives, and the system lifts the lock however that ends. So a file that
// can be locked is an orphan, and two terminals never have one token. Where files cannot be kept, none is.
class SeatFile {
 public:
  using RoomFilter = std::function<bool(const std::string& room)>;

  // Adopts an orphan of the same owner, in a room that is wanted. The owner is one line that says who, on which server.
  SeatFile(std::optional<std::filesystem::path> folder, std::string owner, const RoomFilter& is_wanted);

  const std::optional<SavedSeat>& seat() const { return seat_; }

  // With no seat, removes the file.
  void save(const std::optional<SavedSeat>& seat);

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Closer>;

  static File lock(const std::filesystem::path& path);
  void consider(const std::filesystem::path& path, const RoomFilter& is_wanted);
  void create();

  std::optional<std::filesystem::path> folder_;
  std::string owner_;
  std::optional<SavedSeat> seat_;
  std::filesystem::path path_;
  File file_;
};

}  // namespace topout::console
