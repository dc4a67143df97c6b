#include "banner.hpp"

#include <fmt/core.h>

namespace topout {

std::string banner(const net::Listening& listening, const net::Config& config) {
  const std::string& public_url = config.public_url;
  const bool is_v6 = listening.address.contains(':');
  const std::string bound =
      fmt::format("{}{}{}:{}", is_v6 ? "[" : "", listening.address, is_v6 ? "]" : "", listening.port);
  const std::string local = listening.every_address ? fmt::format("localhost:{}", listening.port) : bound;
  const std::string lobby = public_url.empty() ? "http://" + local : public_url;
  const std::string room = fmt::format("{}/r/{}", lobby, wire::default_room);
  const std::string& address = public_url.empty() ? local : room;
  const std::string demo = config.demo ? fmt::format("  Demo:   {}/r/{}\n", lobby, net::demo_room) : "";

  std::string reach;
  if (listening.loopback && public_url.empty()) {
    reach = "Only this machine can connect. To open it to the network, add --host 0.0.0.0\n";
  } else if (listening.every_address && public_url.empty()) {
    reach = "From another machine, put this one's name or address in place of localhost.\n";
  }
  return fmt::format(
      "Topout is listening on {}\n\n"
      "  Watch:  {}\n"
      "  Play:   topout join {}\n"
      "  Alone:  topout join {} --bots 1\n{}"
      "  Lobby:  {}/\n\n{}",
      bound, room, address, address, demo, lobby, reach);
}

}  // namespace topout
