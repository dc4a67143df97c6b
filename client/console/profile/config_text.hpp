#pragma once

#include <string>

#include "console/profile/config.hpp"

namespace topout::console {

// The config as a file, with a comment on each setting.
std::string text_of(const Config& config);

// The same for the defaults, with every setting commented out.
std::string starter_config();

}  // namespace topout::console
