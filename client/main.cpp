#include <cstdlib>
#include <exception>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "config_command.hpp"
#include "console/input/setting_text.hpp"
#include "console/profile/config_text.hpp"
#include "console/profile/folders.hpp"
#include "list_rooms.hpp"
#include "replay_command.hpp"
#include "tools/sim.hpp"
#include "visit_command.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

constexpr const char* address_help =
    "A room's link, host, host:port or host/room. The default is this machine, and room main";
constexpr const char* examples = R"(Examples:
  topout join                            Play in room main on this machine
  topout join example.org/duel --seats 2 --first-to 3
  topout join --seats 1 --mode sprint    Clear 40 lines against the clock
  topout watch https://example.org/r/duel

topout-server hosts the rooms. In the game, ? lists the keys.)";

struct Options : VisitOptions {
  std::string address;
  bool show = false;
  bool verify = false;
  std::vector<std::string> files;
};

std::string variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable.
  return value ? value : "";
}

void add_look_options(CLI::App& command, Options& options) {
  using console::ColorDepth;
  const std::map<std::string, ColorDepth> depths{{"none", ColorDepth::none},
                                                 {"16", ColorDepth::colors_16},
                                                 {"256", ColorDepth::colors_256},
                                                 {"true", ColorDepth::true_color}};
  command
      .add_option_function<std::string>(
          "--colors", [&options, depths](const std::string& name) { options.colors = depths.at(name); },
          "How many colours to use, if the guess is wrong")
      ->type_name("DEPTH")
      ->check(CLI::IsMember(depths));
  command.add_flag("--ascii", options.ascii, "Draw with plain ASCII");
  command.add_flag("--patterns", options.patterns, "Give each colour of block a pattern too");
}

void add_visit_options(CLI::App& command, Options& options) {
  command.add_option("ADDRESS", options.address, address_help)->type_name("");
  const auto read_name = [&options](const std::string& text) {
    const auto name = wire::clean_name(text);
    if (!name) throw CLI::ValidationError("--name: " + name.mistake().message());
    options.name = *name;
  };
  command.add_option_function<std::string>("--name", read_name,
                                           "What the others call you. The default is the config file's, or your login");
  command.add_option("--password", options.password, "Opens a locked room, or locks a new one")
      ->envname("TOPOUT_PASSWORD");
  add_look_options(command, options);
  command.add_flag("--thin", options.thin, "Do not predict: show each move only when the server has made it");
}

void add_settings(CLI::App& command, Options& options) {
  const std::string group = "Settings, if you are the room's first player";
  const auto add_value = [&](const std::string& name, const std::string& type, const std::string& help) {
    const auto read = [&options, name](const std::string& text) {
      if (auto mistake = console::read_setting(name, text, options.settings)) {
        throw CLI::ValidationError("--" + mistake->message());
      }
    };
    command.add_option_function<std::string>("--" + name, read, help)->type_name(type)->group(group);
  };
  const auto add_off_switch = [&](const std::string& flag, bool wire::Settings::* setting, const std::string& help) {
    command.add_flag_callback(flag, [&options, setting] { options.settings.set(setting, false); }, help)->group(group);
  };
  add_value("rules", "NAME|FILE", "modern (default), league, classic, space, or a TOML file of house rules");
  add_value("seats", "N", "1-100 (default 8). 1 is a room of your own, which others can watch");
  add_value("first-to", "N", "Rounds to win a match (default 1)");
  add_value("mode", "MODE", "With one seat: marathon (default), or sprint for 40 lines");
  add_value("teams", "N", "Deals the players into 2-8 teams");
  add_value("targeting", "HOW", "Where attacks go: even (default), random or attackers");
  add_off_switch("--unlisted", &wire::Settings::listed, "Keeps the room out of the list of rooms");
  add_off_switch("--no-chat", &wire::Settings::chat, "Turns chat off");
}

net::Address address_of(const Options& options) {
  auto address = net::parse_address(options.address);
  if (!address) throw CLI::ValidationError("Cannot use that address. " + address.mistake().message());
  return *address;
}

console::Config checked_config() {
  auto config = console::load_config(console::config_path(variable));
  if (!config) throw CLI::ValidationError(config.mistake().message());
  return *config;
}

void run_config(const Options& options) {
  if (options.show) {
    std::cout << console::text_of(checked_config());
  } else {
    print_config_path(variable);  // First, as a file with a mistake is one that the person needs to find.
    checked_config();
  }
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("Topout: falling blocks against your friends, in a terminal.", "topout");
  app.set_version_flag("--version", "topout " TOPOUT_VERSION)->description("Print the version and exit");
  app.require_subcommand(0, 1);

  CLI::App& join = *app.add_subcommand("join", "Take a seat in a room and play. Joining a room makes it");
  add_visit_options(join, options);
  add_settings(join, options);
  CLI::App& watch = *app.add_subcommand("watch", "Watch a room");
  add_visit_options(watch, options);
  CLI::App& rooms = *app.add_subcommand("rooms", "List a server's rooms");
  rooms.add_option("ADDRESS", options.address, "A link, host or host:port. The default is this machine")->type_name("");
  CLI::App& replay = *app.add_subcommand("replay", "Watch a stored round, or check it");
  replay.add_option("FILE|LINK", options.address, "A replay's file, or its link")->type_name("")->required();
  replay.add_flag("--verify", options.verify, "Play it through the engine, and say whether its result follows");
  add_look_options(replay, options);
  CLI::App& config =
      *app.add_subcommand("config", "Find and check the file of your name, keys and handling, or start one");
  config.add_flag("--show", options.show, "Print the settings that are in effect instead");
  CLI::App& sim = *app.add_subcommand("sim", "Ask the engine what a sequence of moves does");
  sim.add_option("FILE", options.files, "Scenarios, one JSON object a line. The default is standard input")
      ->type_name("");
  app.footer(examples);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  }
  if (sim.parsed()) return tools::run_sim(options.files, std::cin, std::cout);
  if (join.parsed() || watch.parsed()) {
    const wire::Role role = join.parsed() ? wire::Role::player : wire::Role::spectator;
    run_visit(role, address_of(options), options, checked_config(), variable);
  } else if (replay.parsed() && options.verify) {
    verify_replay(options.address);
  } else if (replay.parsed()) {
    watch_replay(options.address, look_for(options, checked_config(), variable));
  } else if (config.parsed()) {
    run_config(options);
  } else if (rooms.parsed()) {
    list_rooms(address_of(options));
  } else {
    std::cout << app.help();
  }
  return 0;
}

// The message may hold a server's words.
int fail(const std::exception& error, int status) {
  std::cerr << "topout: " << wire::printable(error.what()) << '\n';
  return status;
}

}  // namespace
}  // namespace topout

int main(int argc, char** argv) {
  try {
    return topout::run(argc, argv);
  } catch (const CLI::Error& error) {
    return topout::fail(error, topout::usage_status);
  } catch (const std::exception& error) {
    return topout::fail(error, topout::failure_status);
  }
}
