#pragma once

#include <string_view>

// Lines go to standard error from a thread of their own, so that a slow reader never stalls a room.
namespace topout::net {

void log_info(std::string_view line);
void log_warning(std::string_view line);

}  // namespace topout::net
