#pragma once

#include <functional>
#include <memory>
#include <optional>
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
  std::shared_ptr<void> lease;  // Held until the body has gone.
};

struct Upgrade {
  std::string room;
};

// An answer that has to wait for the disk. It calls `respond` once, from any thread, unless the server stops first.
using Respond = std::function<void(Response)>;
using Later = std::function<void(const Respond&)>;

using Answer = std::variant<Response, Upgrade, Later>;

class HistoryRoutes;

// The value in a query such as "?a=1&b", undecoded: none of ours has a character that a URL escapes.
std::optional<std::string_view> parameter(std::string_view query, std::string_view name);

Response plain_text(unsigned status, std::string_view line);
Response json(std::string body);

Answer route(const Request& request, const RoomDirectory& directory, const HistoryRoutes& stored,
             std::string_view public_url);

}  // namespace topout::net
