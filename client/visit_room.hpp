#pragma once

#include "console/terminal/look.hpp"
#include "net/address.hpp"
#include "wire/client_messages.hpp"

namespace topout {

// `topout join` and `topout watch`: returns when the person quits. Any other end throws std::runtime_error, by which
// time the terminal is as it was.
void visit_room(const net::Address& address, const wire::Join& join, console::Look look);

}  // namespace topout
