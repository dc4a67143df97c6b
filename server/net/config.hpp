#pragma once

#include <map>
#include <string>

#include "files/replay.hpp"
#include "net/address_limiter.hpp"
#include "net/log.hpp"
#include "net/trusted_proxies.hpp"
#include "room/limits.hpp"
#include "wire/limits.hpp"
#include "wire/settings.hpp"

namespace topout::net {

inline constexpr std::string_view demo_room = "demo";

// The defaults. settings.cpp gives each of these its name, its bounds and its help.
struct Config {
  std::string host = "127.0.0.1";
  int port = wire::default_port;  // 0: any that is free.
  int threads = 0;                // 0: one a core.
  std::string data;               // The server's own folder.
  std::string public_url;         // Without a slash at the end; empty if there is none.
  TrustedProxies trusted_proxies;
  LogLevel log_level = LogLevel::info;
  LogFormat log_format = LogFormat::text;
  std::map<std::string, wire::Settings> rooms;
  bool demo = false;
  int bot_cpu_percent = 50;

  int keep_days = 0;  // 0: for ever.
  int max_store_mib = 2048;
  int max_store_mib_per_address = 100;  // A day.
  int max_store_queue = 5000;
  int max_replay_kib = files::max_replay_bytes / 1024;

  int max_connections = 50'000;
  int max_rooms = 10'000;
  int max_message_bytes = wire::max_client_message_bytes;
  int max_messages_per_second = 500;
  int max_send_queue_kib = 1024;
  int ping_seconds = 20;  // Well inside the 60 s at which proxies cut a quiet socket.
  AddressLimits per_address;
  room::Limits in_rooms;
};

}  // namespace topout::net
