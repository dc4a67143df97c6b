#pragma once

#include <optional>
#include <string>

#include "console/profile/config.hpp"
#include "console/terminal/look.hpp"
#include "net/address.hpp"
#include "wire/client_messages.hpp"

namespace topout {

// What the command line says. It outranks the config file.
struct VisitOptions {
  std::optional<std::string> name;
  std::optional<std::string> password;
  wire::Patch<wire::Settings> settings;
  std::optional<console::ColorDepth> colors;
  bool ascii = false;
  bool patterns = false;
  bool thin = false;
};

console::Look look_for(const VisitOptions& options, const console::Config& config,
                       const console::Environment& environment);

// `topout join` and `topout watch`: works out the room, the name and any seat to take back, and then visits.
void run_visit(wire::Role role, net::Address address, const VisitOptions& options, const console::Config& config,
               const console::Environment& environment);

}  // namespace topout
