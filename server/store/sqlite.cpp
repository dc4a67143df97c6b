#include "store/sqlite.hpp"

#include <algorithm>

#include <sqlite3.h>

namespace topout::store {
namespace {

// Long enough for a backup, or another server, to finish with the file.
constexpr std::chrono::milliseconds most_patience{3000};

int checked(int code, sqlite3* connection) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return code;
  Failure::Cause cause = Failure::Cause::other;
  if (code == SQLITE_FULL) cause = Failure::Cause::full;
  if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT) cause = Failure::Cause::unusable_file;
  throw Failure(cause, sqlite3_errmsg(connection));
}

int checked(int code, sqlite3_stmt* statement) { return checked(code, sqlite3_db_handle(statement)); }

}  // namespace

Statement::Statement(sqlite3* connection, std::string_view sql) : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  checked(sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr), connection);
  handle_.reset(prepared);
}

void Statement::bind(std::int64_t value) { checked(sqlite3_bind_int64(handle_.get(), ++bound_, value), handle_.get()); }

void Statement::bind(std::string_view value) {
  checked(sqlite3_bind_text64(handle_.get(), ++bound_, value.data(), value.size(), SQLITE_STATIC, SQLITE_UTF8),
          handle_.get());
}

bool Statement::step() { return checked(sqlite3_step(handle_.get()), handle_.get()) == SQLITE_ROW; }

std::int64_t Statement::number(int column) const { return sqlite3_column_int64(handle_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(handle_.get(), column)};
}

Connection::Connection(const std::string& path) : handle_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int code = sqlite3_open(path.c_str(), &opened);
  handle_.reset(opened);
  checked(code, opened);
  wait_at_most(most_patience);
}

void Connection::run_script(const std::string& sql) const {
  checked(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr), handle_.get());
}

std::int64_t Connection::number(std::string_view sql) const {
  Statement statement = query(sql);
  statement.step();
  return statement.number(0);
}

bool Connection::has_moved() const {
  int moved = 0;
  sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void Connection::wait_at_most(std::chrono::milliseconds patience) const {
  sqlite3_busy_timeout(handle_.get(), static_cast<int>(std::min(patience, most_patience).count()));
}

int Connection::rows_changed() const { return sqlite3_changes(handle_.get()); }

}  // namespace topout::store
