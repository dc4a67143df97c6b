#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "room/errands.hpp"
#include "store/address_budget.hpp"
#include "store/database.hpp"
#include "store/job_thread.hpp"

namespace topout::store {

struct Options {
  std::filesystem::path folder;
  std::int64_t max_bytes = 0;
  std::int64_t max_replay_bytes = 0;
  std::int64_t bytes_a_day_per_address = 0;  // 0: no limit.
  std::size_t most_waiting = 0;
  std::chrono::days retention{};  // 0: for ever.
  std::function<void(std::string_view)> warn;
};

// Keeps finished rounds. It may be called from any thread, never makes its caller wait, and answers on its own threads:
// one that writes, and one that reads, so that browsing the history delays no result.
class Store {
 public:
  // Throws if the file is not a database of ours that we can read. Other failures may pass, so they only warn.
  explicit Store(Options options);

  std::filesystem::path file() const { return options_.folder / "rounds.sqlite"; }

  void save(room::FinishedRound round, const std::function<void(room::Receipt)>& answer);
  // Calls `visit` with the database, or with null if that cannot be read. Gives false if too many are waiting.
  bool read(std::function<void(const Database*)> visit);
  // Starts deleting the rounds that are past the retention, between the saves.
  void expire();
  // Stores what is waiting, as far as it can by then. No answer comes after this.
  void close(std::chrono::steady_clock::time_point deadline);

 private:
  const Database& opened(std::optional<Database>& database) const;
  room::Receipt write(room::FinishedRound& round);
  room::Receipt refuse(const room::FinishedRound& round, std::string_view why, std::string_view remedy) const;

  Options options_;
  AddressBudget budget_;
  std::optional<Database> for_writing_;
  std::optional<Database> for_reading_;
  std::atomic<std::chrono::steady_clock::time_point> deadline_ = std::chrono::steady_clock::time_point::max();
  JobThread reader_;
  JobThread writer_;
};

}  // namespace topout::store
