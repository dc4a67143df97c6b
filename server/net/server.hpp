#pragma once

#include <functional>
#include <string>

#include "net/config.hpp"

namespace topout::net {

struct Listening {
  std::string address;
  int port = 0;
  bool loopback = false;
  bool every_address = false;
};

// Serves until SIGTERM or SIGINT. Throws, with a message for the operator, if it cannot listen.
void serve(const Config& config, const std::function<void(const Listening&)>& on_listening);

}  // namespace topout::net
