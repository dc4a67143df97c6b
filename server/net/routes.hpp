#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "net/room_directory.hpp"

// What each HTTP request is answered with. This knows nothing of sockets.
namespace topout::net {

struct Request {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view origin;
  std::string_view accept_encoding;
  std::string_view if_none_match;
  bool upgrade = false;
  std::string_view forwarded_for;
  std::string_view forwarded_host;
};

struct Response {
  unsigned status = 200;
  std::string body;
  std::vector<std::pair<std::string_view, std::string>> headers;
};

struct Upgrade {
  std::string room;
};

using Answer = std::variant<Response, Upgrade>;

Response plain_text(unsigned status, std::string_view line);

Answer route(const Request& request, const RoomDirectory& directory, std::string_view public_url);

}  // namespace topout::net
