#pragma once

#include <string>

#include "net/config.hpp"
#include "wire/checked.hpp"

namespace topout {

inline constexpr wire::Bounds port_range{0, 65'535};
inline constexpr wire::Bounds thread_range{0, 256};
inline constexpr wire::Bounds connection_range{0, 1'000'000};

// The defaults, with what a TOML file says laid over them.
wire::Checked<net::Config> load_config(const std::string& path);

// Takes the address at which people reach the server, as they would paste it.
wire::Checked<std::string> clean_public_url(std::string url);

}  // namespace topout
