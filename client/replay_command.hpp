#pragma once

#include <string>

#include "console/terminal/look.hpp"

// `topout replay`. The source is a file or a link. Each throws if it cannot be read, or does not hold.
namespace topout {

void verify_replay(const std::string& source);
void watch_replay(const std::string& source, const console::Look& look);

}  // namespace topout
