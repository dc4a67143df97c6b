#pragma once

#include <string>

#include <boost/asio/ip/tcp.hpp>

#include "net/door.hpp"

namespace topout::net {

// A socket on its way from the listener's thread to the worker of the room that it asked for.
struct Arrival {
  std::string room;
  std::string request;  // The upgrade request, as text.
  boost::asio::ip::tcp protocol;
  boost::asio::ip::tcp::socket::native_handle_type descriptor;
  Pass pass;
};

}  // namespace topout::net
