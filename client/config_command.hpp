#pragma once

#include "console/terminal/look.hpp"

namespace topout {

// `topout config`: prints the config file's path, after writing a starter there if there is no file.
void print_config_path(const console::Environment& environment);

}  // namespace topout
