#pragma once

#include <map>
#include <string>

#include "wire/limits.hpp"
#include "wire/settings.hpp"

namespace topout::net {

// The defaults. settings.cpp gives each of these its name, its bounds and its help.
struct Config {
  std::string host = "127.0.0.1";
  int port = wire::default_port;  // 0: any that is free.
  int threads = 0;                // 0: one a core.
  std::string data;               // The server's own folder; empty if it has none.
  std::string public_url;         // Without a slash at the end; empty if there is none.
  int max_per_address = 1024;     // 0: no limit.
  std::map<std::string, wire::Settings> rooms;
};

}  // namespace topout::net
