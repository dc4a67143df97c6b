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
  const bool plain =
      url.find_first_of(" ?#") == std::string::npos && !url.contains("/r/") && url == wire::printable(url);
  if (url.empty() || (has_scheme && plain && url.size() <= longest)) return url;
  return std::unexpected(
      wire::Mistake{"", "must be the lobby's address with http:// or https://, such as https://example.org/topout"});
}

wire::Checked<net::LogLevel> parse_log_level(std::string_view text) {
  const std::string word = wire::name_key(text);
  if (word == "debug") return net::LogLevel::debug;
  if (word == "info") return net::LogLevel::info;
  if (word == "warning" || word == "warn") return net::LogLevel::warning;
  return std::unexpected(wire::Mistake{"", "must be one of: debug, info, warning"});
}

wire::Checked<net::LogFormat> parse_log_format(std::string_view text) {
  const std::string word = wire::name_key(text);
  if (word == "text") return net::LogFormat::text;
  if (word == "json") return net::LogFormat::json;
  return std::unexpected(wire::Mistake{"", "must be text or json"});
}

}  // namespace

SettingList settings_in(net::Config& config) {
  constexpr int million = 1'000'000;
  constexpr wire::Bounds rate{1, million};
  net::AddressLimits& address = config.per_address;
  room::Limits& room = config.in_rooms;
  return {
      {"host", config.host, "ADDRESS", "Address to listen on; 0.0.0.0 opens it to the network"},
      {"port", config.port, {0, 65'535}, "Port for the page and the games; 0 takes any that is free"},
      {"threads", config.threads, {0, 256}, "Worker threads for the rooms; 0 is one a core"},
      {"data", config.data, "DIR", "Folder for stored rounds and config.toml [~/.local/share/topout]"},
      {"public-url", config.public_url, parse_public_url, "URL", "The lobby's address as others reach it"},
      {"trusted-proxies", config.trusted_proxies, net::TrustedProxies::parse, "LIST",
       "Addresses or CIDR ranges, with commas between, whose X-Forwarded-For and -Host are believed"},
      {"log-level", config.log_level, parse_log_level, "LEVEL", "debug, info or warning [info]"},
      {"log-format", config.log_format, parse_log_format, "FORMAT", "text or json [text]"},
      {"demo", config.demo, "Keep two bots playing in room demo"},
      {"bot-cpu", config.bot_cpu_percent, {1, 6400}, "Percent of a core for all built-in bots together"},

      {"keep-days", config.keep_days, {0, 36'500}, "Delete stored rounds older than this; 0 keeps them"},
      {"max-store-mib", config.max_store_mib, {1, 1'000'000}, "Size of the store"},
      {"max-store-mib-per-address",
       config.max_store_mib_per_address,
       {1, million},
       "What an address may store in a day"},
      {"max-store-queue", config.max_store_queue, {1, million}, "Rounds that may wait for the disk"},
      {"max-replay-kib", config.max_replay_kib, {1, files::max_replay_bytes / 1024}, "Size of one round's replay"},

      {"max-connections", config.max_connections, {1, million}, "Connections in all"},
      {"max-rooms", config.max_rooms, {0, million}, "Open rooms; main and permanent rooms are never refused"},
      {"max-per-address",
       address.connections,
       {0, million},
       "Connections from an address; 0 lifts all limits by address"},
      {"max-requests-per-second", address.requests_per_second, rate, "HTTP requests from an address"},
      {"max-new-rooms-per-minute", address.new_rooms_per_minute, rate, "Rooms opened by an address"},
      {"max-wrong-passwords-per-minute", address.wrong_passwords_per_minute, rate, "Wrong passwords from an address"},
      {"max-message-bytes", config.max_message_bytes, {1024, 65'536}, "Size of a client's message"},
      {"max-message-depth", room.message_depth, {8, 64}, "Nesting of a client's message"},
      {"max-messages-per-second", config.max_messages_per_second, rate, "Messages of any kind on a connection"},
      {"max-actions-per-second", room.actions_per_second, {10, million}, "Actions of a player"},
      {"max-chat-per-minute", room.chat_per_minute, rate, "Chat lines of a member"},
      {"max-changes-per-minute", room.changes_per_minute, rate, "Changes that a member makes to a room"},
      {"max-round-minutes", room.round_minutes, {1, 1440}, "Length of a round"},
      {"max-send-queue-kib", config.max_send_queue_kib, {256, 65'536}, "What may wait for a slow reader"},
      {"greeting-seconds", room.greeting_seconds, {1, 600}, "Time to send a request, and again to join"},
      {"ping-seconds",
       config.ping_seconds,
       {1, 600},
       "Time between pings; after twice this, a silent client is dropped"},
  };
}

}  // namespace topout
