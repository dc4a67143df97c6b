#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "banner.hpp"
#include "config_file.hpp"
#include "files/environment.hpp"
#include "net/http_session.hpp"
#include "net/log.hpp"
#include "net/server.hpp"
#include "settings.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

// Those of the client and of the tests, which may share the server's environment.
constexpr std::array<std::string_view, 4> others_variables = {"TOPOUT_PASSWORD", "TOPOUT_BIN", "TOPOUT_SEEDS",
                                                              "TOPOUT_CHROMIUM"};

using Variables = std::map<std::string, std::string>;

// An empty variable counts as unset, as compose files make those.
Variables our_variables(char** environment) {
  Variables variables;
  for (; *environment != nullptr; ++environment) {
    const std::string_view entry = *environment;
    const std::size_t equals = entry.find('=');
    if (!entry.starts_with("TOPOUT_") || wire::trimmed(entry.substr(equals + 1)).empty()) continue;
    variables.emplace(entry.substr(0, equals), entry.substr(equals + 1));
  }
  return variables;
}

void declare(CLI::App& app, const SettingList& settings) {
  for (const Setting& setting : settings) {
    CLI::Option* option = setting.is_switch() ? app.add_flag(setting.flag())
                                              : app.add_option(setting.flag())->type_name(setting.placeholder());
    option->description(setting.help())->take_last();
  }
  app.set_version_flag("--version", "topout-server " TOPOUT_VERSION);
  app.get_formatter()->column_width(38);
  app.footer(
      "A setting such as --public-url is also the variable TOPOUT_PUBLIC_URL, and public_url in the config file.\n"
      "A flag wins over its variable, and that over the file.");
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return fmt::format("topout-server: {}\n--help lists the flags.\n", wire::printable(error.what()));
  });
}

void take_given(const SettingList& settings, const CLI::App& app, const Variables& variables) {
  const auto take = [](const Setting& setting, const std::string& source, const std::string& text) {
    if (const Setting::Problem problem = setting.take_typed(text)) throw std::runtime_error(source + " " + *problem);
  };
  for (const Setting& setting : settings) {
    if (const auto& given = app.get_option(setting.flag())->results(); !given.empty()) {
      take(setting, setting.flag(), given.back());
    } else if (const auto found = variables.find(setting.variable()); found != variables.end()) {
      take(setting, found->first, found->second);
    }
  }
}

void warn_of_strays(const SettingList& settings, const Variables& variables) {
  for (const auto& [name, value] : variables) {
    if (std::ranges::contains(settings, name, &Setting::variable) || std::ranges::contains(others_variables, name))
      continue;
    net::log_warning(fmt::format("The variable {} is not a setting, and is ignored. --help lists them.", name));
  }
}

// As the XDG Base Directory specification has it.
std::string data_folder(const net::Config& config) {
  if (!config.data.empty()) return files::with_home_expanded(config.data);
  const std::filesystem::path base = files::variable("XDG_DATA_HOME");
  return (base.is_absolute() ? base : std::filesystem::path(files::variable("HOME")) / ".local/share") / "topout";
}

// Empty if there is none.
std::string config_file_in(const std::string& folder) {
  const std::filesystem::path path = std::filesystem::path(folder) / "config.toml";
  std::error_code error;
  const bool exists = std::filesystem::exists(path, error);
  // Starting without it could open a room that it locks.
  if (error)
    throw std::runtime_error(fmt::format("Cannot look for {}: {}. See --data.", path.string(), error.message()));
  return exists ? path.string() : "";
}

int run(int argc, char** argv) {
  net::Config config;
  std::string path;
  SettingList settings = settings_in(config);
  settings.insert(settings.begin(), {"config", path, "FILE", "TOML file with settings and permanent rooms"});

  CLI::App app("Hosts Topout: rooms for falling-block versus games, and the page that shows them.", "topout-server");
  declare(app, settings);
  bool health_check = false;
  app.add_flag("--health-check", health_check, "Exit with 0 if a server with these settings answers");
  CLI11_PARSE(app, argc, argv);

  // Flags and variables say where the file is, and then win over it.
  const Variables variables = our_variables(environ);
  take_given(settings, app, variables);
  if (path.empty()) path = config_file_in(data_folder(config));
  if (!path.empty()) {
    wire::Checked<net::Config> loaded = load_config(path);
    if (!loaded) throw std::runtime_error(loaded.error().message());
    config = std::move(*loaded);
    take_given(settings, app, variables);
  }
  if (health_check) return net::is_healthy(config.host, config.port) ? 0 : 1;

  net::configure_log(config.log_level, config.log_format);
  warn_of_strays(settings, variables);
  if (!path.empty()) {
    net::log_info(fmt::format("Read {}, with {} permanent rooms", path, config.rooms.size()));
  } else if (!config.data.empty()) {
    net::log_info(fmt::format("There is no config.toml in {}, and so no permanent room", config.data));
  }
  config.data = data_folder(config);
  if (config.demo) config.rooms.try_emplace(std::string(net::demo_room), wire::Settings{.first_to = 3, .bots = {7, 7}});
  net::serve(config, [&](const net::Listening& listening) { std::cout << banner(listening, config) << std::flush; });
  return 0;
}

}  // namespace
}  // namespace topout

int main(int argc, char** argv) {
  try {
    return topout::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "topout-server: " + std::string(error.what()) + "\n";  // In one piece, beside the log's thread.
    return 1;
  }
}
