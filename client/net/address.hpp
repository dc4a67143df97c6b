#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wire/checked.hpp"
#include "wire/limits.hpp"

namespace topout::net {

// Where a server is, and perhaps a room on it.
struct Address {
  bool secure = false;
  std::string host = "localhost";  // An IPv6 literal has no brackets.
  std::uint16_t port = wire::default_port;
  std::string prefix;  // The path under which a proxy serves Topout, such as "/games".
  std::optional<std::string> room;

  // As in a URL or a Host header: "[::1]:7654".
  std::string authority() const;
  std::string socket_path() const;
  std::string room_list_path() const;
  std::string page_link() const;

  bool operator==(const Address&) const = default;
};

// Takes whatever a person would paste: a room's link, host, host:port, host/room or a WebSocket URL.
wire::Checked<Address> parse_address(std::string_view text);

struct ReplayLink {
  Address server;
  std::string id;

  std::string file_path() const { return server.prefix + "/api/replays/" + id; }
};

// Takes the link of a replay's page or of its file, as a person would paste it.
wire::Checked<ReplayLink> parse_replay_link(std::string_view text);
// Rather than as the name of a file.
bool is_meant_as_replay_link(std::string_view text);

}  // namespace topout::net
