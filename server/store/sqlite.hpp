#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the store needs, with failures as exceptions.
namespace topout::store {

struct Failure : std::runtime_error {
  enum class Cause : std::uint8_t { full, unusable_file, other };

  Failure(Cause why, const std::string& message) : std::runtime_error(message), cause(why) {}

  Cause cause;
};

class Statement {
 public:
  Statement(sqlite3* connection, std::string_view sql);

  // Takes the next parameter. A text must outlive the statement.
  void bind(std::int64_t value);
  void bind(std::string_view value);

  // Gives false when there are no more rows.
  bool step();
  std::int64_t number(int column) const;
  std::string text(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
  int bound_ = 0;
};

class Connection {
 public:
  explicit Connection(const std::string& path);

  Statement query(std::string_view sql, const auto&... values) const {
    Statement statement(handle_.get(), sql);
    (statement.bind(values), ...);
    return statement;
  }
  void run(std::string_view sql, const auto&... values) const { query(sql, values...).step(); }
  void run_script(const std::string& sql) const;
  std::int64_t number(std::string_view sql) const;
  int rows_changed() const;
  // Whether the file is no longer where it was opened.
  bool has_moved() const;
  // For another program to unlock the file. It never waits more than a few seconds.
  void wait_at_most(std::chrono::milliseconds patience) const;

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace topout::store
