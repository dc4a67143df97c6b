#include "net/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "wire/text.hpp"

namespace topout::net {
namespace {

void write_log(spdlog::level::level_enum level, std::string_view line) {
  static const std::shared_ptr<spdlog::logger> logger = [] {
    constexpr std::size_t queued_lines = 1024;
    spdlog::init_thread_pool(queued_lines, 1);
    auto made = spdlog::stderr_color_mt<spdlog::async_factory_nonblock>("topout");
    made->set_pattern("%Y-%m-%d %H:%M:%S %^%l%$ %v");
    return made;
  }();
  logger->log(level, wire::printable(line));
}

}  // namespace

void log_info(std::string_view line) { write_log(spdlog::level::info, line); }

void log_warning(std::string_view line) { write_log(spdlog::level::warn, line); }

}  // namespace topout::net
