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
  std::optional<int> bots;
  std::optional<int> level;
  std::optional<console::ColorDepth> colors;
  bool ascii = false;
  bool patterns = false;
  bool thin = false;
};

console::Look look_for(const VisitOptions& options, const console::Config& config,
                       const console::Environment& environment);

// The request to join, less the name.
wire::Join join_for(wire::Role role, const net::Address& address, const VisitOptions& options);

// Room main cannot be solo, so a solo game with no room named gets a new one.
bool needs_own_room(const net::Address& address, const wire::Join& join);
std::string new_solo_room();

// `topout join` and `topout watch`: works out the room, the name and any seat to take back, and then visits.
void run_visit(wire::Role role, net::Address address, const VisitOptions& options, const console::Config& config,
               const console::Environment& environment);

}  // namespace topout
