#pragma once

#include "console/profile/config.hpp"
#include "console/profile/seat_file.hpp"
#include "console/terminal/look.hpp"
#include "net/address.hpp"
#include "wire/client_messages.hpp"

namespace topout {

struct VisitPlan {
  net::Address address;
  wire::Join join;
  console::Look look;
  console::Config config;
};

// `topout join` and `topout watch`: returns when the person quits. Any other end throws std::runtime_error, by which
// time the terminal is as it was.
void visit_room(const VisitPlan& plan, console::SeatFile& seat_file);

}  // namespace topout
