#include "net/log.hpp"

#include <map>
#include <mutex>

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "net/clock.hpp"
#include "room/budget.hpp"
#include "wire/json.hpp"
#include "wire/text.hpp"

namespace topout::net {
namespace {

class Log {
 public:
  Log() {
    constexpr std::size_t queued_lines = 1024;
    spdlog::init_thread_pool(queued_lines, 1);
    logger_ = spdlog::stderr_color_mt<spdlog::async_factory_nonblock>("topout");
    configure(LogLevel::info, LogFormat::text);
  }

  void configure(LogLevel least, LogFormat format) {
    constexpr std::array levels = {spdlog::level::debug, spdlog::level::info, spdlog::level::warn};
    logger_->set_level(levels[static_cast<std::size_t>(least)]);
    as_json_ = format == LogFormat::json;
    logger_->set_pattern(as_json_ ? R"({"time":"%Y-%m-%dT%H:%M:%S.%e%z","level":"%l","message":%v})"
                                  : "%Y-%m-%d %H:%M:%S %^%l%$ %v");
  }

  void write(spdlog::level::level_enum level, std::string_view line) {
    if (!logger_->should_log(level)) return;
    const std::string clean = wire::printable(line);
    logger_->log(level, as_json_ ? wire::Json(clean).dump() : clean);
  }

  void write_within_budget(spdlog::level::level_enum level, std::string_view line, const std::source_location& place) {
    constexpr room::Rate rate{20, std::chrono::seconds(10)};
    const std::scoped_lock lock(mutex_);
    Source& source = sources_[{place.file_name(), place.line()}];
    if (!logger_->should_log(spdlog::level::debug) && !source.budget.spend(rate, now())) {
      ++source.left_out;
    } else if (const std::int64_t left_out = std::exchange(source.left_out, 0); left_out > 0) {
      write(level, fmt::format("{} ({} such lines were left out)", line, left_out));
    } else {
      write(level, line);
    }
  }

 private:
  struct Source {
    room::Budget budget;
    std::int64_t left_out = 0;
  };

  std::shared_ptr<spdlog::logger> logger_;
  bool as_json_ = false;
  std::mutex mutex_;
  std::map<std::pair<std::string_view, unsigned>, Source> sources_;
};

Log& the_log() {
  static Log log;
  return log;
}

}  // namespace

void configure_log(LogLevel least, LogFormat format) { the_log().configure(least, format); }

void log_debug(std::string_view line) { the_log().write(spdlog::level::debug, line); }

void log_info(std::string_view line, std::source_location place) {
  the_log().write_within_budget(spdlog::level::info, line, place);
}

void log_warning(std::string_view line, std::source_location place) {
  the_log().write_within_budget(spdlog::level::warn, line, place);
}

}  // namespace topout::net
