#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "banner.hpp"
#include "config_file.hpp"
#include "net/http_session.hpp"
#include "net/log.hpp"
#include "net/server.hpp"

namespace topout {
namespace {

// What was given as a flag or a variable, and so wins over the config file.
struct Flags {
  std::optional<std::string> host;
  std::optional<int> port;
  std::optional<int> threads;
  std::optional<std::string> data;
  std::optional<std::string> config;
  std::optional<std::string> public_url;
  std::optional<int> max_per_address;
  bool health_check = false;
};

void declare(CLI::App& app, Flags& flags) {
  const auto within = [](wire::Bounds bounds) { return CLI::Range(bounds.min, bounds.max).description(""); };
  app.add_option("--host", flags.host, "Address to listen on (127.0.0.1); 0.0.0.0 opens it to the network")
      ->type_name("ADDRESS")
      ->envname("TOPOUT_HOST");
  app.add_option("--port", flags.port, "Port for the page and the games (7654); 0 takes any that is free")
      ->type_name("N")
      ->envname("TOPOUT_PORT")
      ->check(within(port_range));
  app.add_option("--threads", flags.threads, "Worker threads for the rooms (one a core)")
      ->type_name("N")
      ->envname("TOPOUT_THREADS")
      ->check(within(thread_range));
  app.add_option("--data", flags.data, "The server's own folder; a config.toml in it is read")
      ->type_name("DIR")
      ->envname("TOPOUT_DATA");
  app.add_option("--config", flags.config, "TOML file with these settings and permanent rooms")
      ->type_name("FILE")
      ->envname("TOPOUT_CONFIG");
  app.add_option("--public-url", flags.public_url,
                 "The lobby's address as others reach it, for invitations and proxies")
      ->type_name("URL")
      ->envname("TOPOUT_PUBLIC_URL");
  app.add_option("--max-per-address", flags.max_per_address, "Connections from one address (1024); 0 lifts the limit")
      ->type_name("N")
      ->envname("TOPOUT_MAX_PER_ADDRESS")
      ->check(within(connection_range));
  app.add_flag("--health-check", flags.health_check, "Exit with 0 if a server with these settings is answering");
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return fmt::format("topout-server: {}\nCheck the flags and the TOPOUT_* variables; --help lists both.\n",
                       error.what());
  });
  app.set_version_flag("--version", "topout-server " TOPOUT_VERSION);
}

template <class T>
T value_of(wire::Checked<T> checked, const std::string& subject = "") {
  if (!checked) throw std::runtime_error(subject + checked.mistake().message());
  return std::move(*checked);
}

std::optional<std::string> config_path(const Flags& flags) {
  if (flags.config || !flags.data) return flags.config;
  const std::filesystem::path path = std::filesystem::path(*flags.data) / "config.toml";
  return std::filesystem::exists(path) ? std::optional(path.string()) : std::nullopt;
}

net::Config config_from(const Flags& flags) {
  const std::optional<std::string> path = config_path(flags);
  net::Config config = path ? value_of(load_config(*path)) : net::Config{};
  config.host = flags.host.value_or(config.host);
  config.port = flags.port.value_or(config.port);
  config.threads = flags.threads.value_or(config.threads);
  config.max_per_address = flags.max_per_address.value_or(config.max_per_address);
  if (flags.public_url) config.public_url = value_of(clean_public_url(*flags.public_url), "--public-url ");
  return config;
}

int run(int argc, char** argv) {
  CLI::App app("Hosts Topout: rooms for falling-block versus games, and the page that shows them.", "topout-server");
  Flags flags;
  declare(app, flags);
  CLI11_PARSE(app, argc, argv);
  const net::Config config = config_from(flags);
  if (flags.health_check) return net::is_healthy(config.host, config.port) ? 0 : 1;
  if (const std::optional<std::string> path = config_path(flags)) {
    net::log_info(fmt::format("Read {}, with {} permanent rooms", *path, config.rooms.size()));
  } else if (flags.data) {
    net::log_info(fmt::format("There is no config.toml in {}, and so no permanent room", *flags.data));
  }
  net::serve(config,
             [&](const net::Listening& listening) { std::cout << banner(listening, config.public_url) << std::flush; });
  return 0;
}

}  // namespace
}  // namespace topout

int main(int argc, char** argv) {
  try {
    return topout::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "topout-server: " << error.what() << '\n';
    return 1;
  }
}
