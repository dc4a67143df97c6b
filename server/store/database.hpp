#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "store/sqlite.hpp"
#include "wire/history.hpp"

namespace topout::store {

struct HistoryQuery {
  std::optional<std::string> room;
  std::optional<std::string> before;  // The id of the last round on the page before.
};

// The stored rounds, through one connection. Every call may wait for the disk, and may throw a Failure.
class Database {
 public:
  // Makes the file if there is none, and brings an older one up to date. It leaves any other file as it is.
  Database(const std::filesystem::path& file, std::int64_t max_bytes);

  // Fails as adding a round would: if the file is read-only or full, or damaged where rounds are added.
  void check() const;
  // The round is on the disk when this returns.
  void add(const wire::RoundSummary& round, bool listed, std::string_view replay) const;
  // Deletes a few of the rounds that finished before then, and gives how many.
  int expire_some(std::int64_t unix_seconds) const;

  std::optional<std::string> replay(std::string_view id) const;
  wire::History history(const HistoryQuery& query) const;

  const Connection& connection() const { return connection_; }

 private:
  void migrate() const;
  std::size_t checked_version() const;

  Connection connection_;
};

}  // namespace topout::store
