#pragma once

#include <string>
#include <string_view>

#include "wire/checked.hpp"

namespace topout::tools {

// Plays one line of `topout sim` on the real engine, and gives the line to print.
wire::Checked<std::string> play_scenario(std::string_view line);

}  // namespace topout::tools
