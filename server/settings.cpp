#include "settings.hpp"

#include "wire/text.hpp"

namespace topout {
namespace {

// Takes the address at which people reach the server, as they would paste it.
wire::Checked<std::string> parse_public_url(std::string_view text) {
  constexpr std::size_t longest = 500;
  std::string url(wire::trimmed(text));
  url.erase(url.find_last_not_of('/') + 1);
  const bool has_scheme = url.starts_with("http://") || url.starts_with("https://");
  const bool plain = url.find_first_of(" ?#") == std::string::npos && url.find("/r/") == std::string::npos &&
                     url == wire::printable(url);
  if (url.empty() || (has_scheme && plain && url.size() <= longest)) return url;
  return wire::Mistake{"", "must be the lobby's address with http:// or https://, such as https://example.org/topout"};
}

}  // namespace

SettingList settings_in(net::Config& config) {
  return {
      {"host", config.host, "ADDRESS", "Address to listen on; 0.0.0.0 opens it to the network"},
      {"port", config.port, {0, 65'535}, "Port for the page and the games; 0 takes any that is free"},
      {"threads", config.threads, {0, 256}, "Worker threads for the rooms; 0 is one a core"},
      {"data", config.data, "DIR", "The server's own folder; a config.toml in it is read"},
      {"public-url", config.public_url, parse_public_url, "URL", "The lobby's address as others reach it"},

      {"max-per-address", config.max_per_address, {0, 1'000'000}, "Connections an address; 0 lifts all limits by one"},
  };
}

}  // namespace topout
