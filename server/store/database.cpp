#include "store/database.hpp"

#include <array>
#include <sstream>

#include <fmt/format.h>

namespace topout::store {
namespace {

constexpr std::int64_t application_id = 0x54'4F'50'4F;  // "TOPO"

// Step N makes version N + 1 from version N. A released step never changes.
// The replay is the last column, so that listing a round does not read it.
constexpr std::array migrations = {R"(
  CREATE TABLE rounds (
    position    INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    room        TEXT NOT NULL,
    listed      INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    rules       TEXT NOT NULL,
    ticks       INTEGER NOT NULL,
    players     INTEGER NOT NULL,
    names       TEXT NOT NULL,  -- One a line.
    headline    TEXT NOT NULL,
    replay      TEXT NOT NULL
  ) STRICT;
  CREATE INDEX listed_rounds ON rounds (position) WHERE listed;
  CREATE INDEX listed_rounds_by_room ON rounds (room, position) WHERE listed;
  CREATE INDEX rounds_by_age ON rounds (finished_at);
)"};

constexpr std::string_view summary_columns = "id, room, finished_at, rules, ticks, players, names, headline";

wire::RoundSummary summary_in(const Statement& row) {
  wire::RoundSummary round{.id = row.text(0),
                           .room = row.text(1),
                           .finished_at = row.number(2),
                           .rules = row.text(3),
                           .ticks = static_cast<game::Tick>(row.number(4)),
                           .players = static_cast<int>(row.number(5)),
                           .headline = row.text(7)};
  std::istringstream names(row.text(6));
  for (std::string name; std::getline(names, name);) round.names.push_back(name);
  return round;
}

}  // namespace

Database::Database(const std::filesystem::path& file, std::int64_t max_bytes) : connection_(file.string()) {
  if (checked_version() < migrations.size()) migrate();
  connection_.run_script(
      fmt::format("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216; PRAGMA max_page_count = {}",
                  max_bytes / connection_.number("PRAGMA page_size")));
  // A copy that was made as a backup may be in another mode.
  connection_.run("PRAGMA journal_mode = WAL");
}

std::size_t Database::checked_version() const {
  const auto version = static_cast<std::size_t>(connection_.number("PRAGMA user_version"));
  if (connection_.number("PRAGMA application_id") != application_id) {
    if (connection_.number("SELECT count(*) FROM sqlite_schema") == 0) return 0;
    throw Failure(Failure::Cause::unusable_file, "it is another program's database");
  }
  if (version <= migrations.size()) return version;
  throw Failure(Failure::Cause::unusable_file,
                fmt::format("a newer Topout wrote it, in format {}, and this one reads up to format {}", version,
                            migrations.size()));
}

// If this fails, the connection closes, which rolls it back.
void Database::migrate() const {
  connection_.run("BEGIN IMMEDIATE");
  for (std::size_t step = checked_version(); step < migrations.size(); ++step)
    connection_.run_script(migrations.at(step));
  connection_.run_script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT", application_id, migrations.size()));
}

void Database::check() const {
  connection_.run("BEGIN IMMEDIATE");
  add({}, true, std::string(16'384, ' '));
  connection_.run("ROLLBACK");
}

void Database::add(const wire::RoundSummary& round, bool listed, std::string_view replay) const {
  connection_.run(
      fmt::format("INSERT INTO rounds ({}, listed, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", summary_columns),
      round.id, round.room, round.finished_at, round.rules, round.ticks, round.players,
      fmt::to_string(fmt::join(round.names, "\n")), round.headline, listed ? 1 : 0, replay);
}

// A batch is small in bytes too: new rounds wait for it, and SQLite may be built to overwrite all that it deletes.
int Database::expire_some(std::int64_t unix_seconds) const {
  constexpr std::string_view oldest = "FROM rounds WHERE finished_at < ? ORDER BY finished_at LIMIT ?";
  constexpr int most_rounds = 100;
  constexpr std::int64_t enough_bytes = std::int64_t{1} << 20U;
  int count = 0;
  {
    Statement sizes = connection_.query(fmt::format("SELECT length(replay) {}", oldest), unix_seconds, most_rounds);
    for (std::int64_t bytes = 0; bytes < enough_bytes && sizes.step(); ++count) bytes += sizes.number(0);
  }
  connection_.run(fmt::format("DELETE FROM rounds WHERE position IN (SELECT position {})", oldest), unix_seconds,
                  count);
  return connection_.rows_changed();
}

std::optional<std::string> Database::replay(std::string_view id) const {
  Statement row = connection_.query("SELECT replay FROM rounds WHERE id = ?", id);
  return row.step() ? std::optional(row.text(0)) : std::nullopt;
}

// A page is named by an id and not a position, as positions would tell how many hidden rounds there are.
wire::History Database::history(const HistoryQuery& query) const {
  Statement rows =
      connection_.query(fmt::format("SELECT {} FROM rounds WHERE listed {} {} ORDER BY position DESC", summary_columns,
                                    query.room ? "AND room = ?" : "",
                                    query.before ? "AND position < (SELECT position FROM rounds WHERE id = ?)" : ""));
  if (query.room) rows.bind(*query.room);
  if (query.before) rows.bind(*query.before);
  wire::History page;
  while (rows.step()) {
    if (page.rounds.size() == wire::History::page_size) {
      page.next = page.rounds.back().id;
      break;
    }
    page.rounds.push_back(summary_in(rows));
  }
  return page;
}

}  // namespace topout::store
