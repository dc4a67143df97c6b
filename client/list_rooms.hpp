#pragma once

#include "net/address.hpp"

namespace topout {

// `topout rooms`: prints a table of the server's listed rooms.
void list_rooms(const net::Address& address);

}  // namespace topout
