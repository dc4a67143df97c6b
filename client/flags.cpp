#include "flags.hpp"

#include <chrono>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "console/input/setting_text.hpp"
#include "wire/text.hpp"

namespace topout {

CLI::Option* add_number_flag(CLI::App& command, const std::string& flag, const wire::Bounds& bounds,
                             std::function<void(int)> take, const std::string& help) {
  const auto read = [flag, bounds, take = std::move(take)](const std::string& text) {
    const auto number = console::parse_number(text, bounds);
    if (!number) throw UsageError(fmt::format("{} must be a number from {} to {}", flag, bounds.min, bounds.max));
    take(*number);
  };
  return command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

void add_entry_flags(CLI::App& command, CommandLine& line, const std::string& default_name) {
  command
      .add_option("ADDRESS", line.address,
                  "A room's link, host, host:port or host/room. The default is this machine, and room main")
      ->type_name("");
  const auto read_name = [&line](const std::string& text) {
    const auto name = wire::clean_name(text);
    if (!name) throw UsageError("--name: " + name.error().message());
    line.visit.name = *name;
  };
  command.add_option_function<std::string>("--name", read_name,
                                           "What the others call you. The default is " + default_name);
  command.add_option("--password", line.visit.password, "Opens a locked room, or locks a new one")
      ->envname("TOPOUT_PASSWORD");
}

void add_look_flags(CLI::App& command, VisitOptions& options) {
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

void add_timing_flags(CLI::App& command, tools::Timing& timing) {
  add_number_flag(
      command, "--pps", {1, wire::max_pps_range.max}, [&timing](int pps) { timing.pps = pps; },
      "Pieces a second to play at (default: the level's own; an outside bot has level 10's)");
  const std::string group = "For an outside bot";
  add_number_flag(
      command, "--think", {0, 10'000}, [&timing](int time) { timing.think = std::chrono::milliseconds(time); },
      fmt::format("Milliseconds between giving it a position and asking for a move (default {})", timing.think.count()))
      ->type_name("MS")
      ->group(group);
  add_number_flag(
      command, "--timeout", {1, 3600}, [&timing](int time) { timing.timeout = std::chrono::seconds(time); },
      fmt::format("Seconds that it may take to start, or to answer (default {})", timing.timeout.count() / 1000))
      ->type_name("S")
      ->group(group);
}

CLI::Option* add_setting_flag(CLI::App& command, wire::Patch<wire::Settings>& settings, const std::string& name,
                              const std::string& type, const std::string& help) {
  const auto read = [&settings, name](const std::string& text) {
    if (auto mistake = console::read_setting(name, text, settings)) throw UsageError("--" + mistake->message());
  };
  return command.add_option_function<std::string>("--" + name, read, help)->type_name(type);
}

void add_room_flags(CLI::App& command, VisitOptions& options) {
  const std::string group = "Settings, if you are the room's first player";
  const auto add_value = [&](const std::string& name, const std::string& type, const std::string& help) {
    add_setting_flag(command, options.settings, name, type, help)->group(group);
  };
  const auto add_off_switch = [&](const std::string& flag, bool wire::Settings::* setting, const std::string& help) {
    command.add_flag_callback(flag, [&options, setting] { options.settings.set(setting, false); }, help)->group(group);
  };
  add_value("rules", "NAME|FILE", "modern (default), league, classic, space, or a TOML file of house rules");
  add_value("seats", "N", "1-100 (default 8). 1 is a room of your own, which others can watch");
  add_value("first-to", "N", "Rounds to win a match (default 1)");
  add_number_flag(
      command, "--bots", {0, wire::bot_levels.max_items}, [&options](int count) { options.bots = count; },
      fmt::format("Built-in bots to play against, up to {}", wire::bot_levels.max_items))
      ->group(group);
  add_value("max-pps", "N", "Caps everyone's pieces a second (default 0: no cap)");
  add_value("mode", "MODE", "With one seat: marathon (default), or sprint for 40 lines");
  add_value("teams", "N", "Deals the players into 2-8 teams");
  add_value("targeting", "HOW", "Where attacks go: even (default), random or attackers");
  add_off_switch("--unlisted", &wire::Settings::listed, "Keeps the room out of the list of rooms");
  add_off_switch("--no-chat", &wire::Settings::chat, "Turns chat off");
}

}  // namespace topout
