#pragma once

#include <string>

#include "net/config.hpp"
#include "wire/checked.hpp"

namespace topout {

// The defaults, with what a TOML file says laid over them.
wire::Checked<net::Config> load_config(const std::string& path);

}  // namespace topout
