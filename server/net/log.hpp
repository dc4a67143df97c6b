#pragma once

#include <cstdint>
#include <source_location>
#include <string_view>

// Lines go to standard error from a thread of their own, so that a slow reader never stalls a room. Each place in the
// code has a budget of lines, so that no client can flood the log or bury other news; level debug lifts it.
namespace topout::net {

enum class LogLevel : std::uint8_t { debug, info, warning };
enum class LogFormat : std::uint8_t { text, json };

// Call it before there are other threads.
void configure_log(LogLevel least, LogFormat format);

void log_debug(std::string_view line);
void log_info(std::string_view line, std::source_location place = std::source_location::current());
void log_warning(std::string_view line, std::source_location place = std::source_location::current());

}  // namespace topout::net
