#include "command_line.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <limits>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "console/input/setting_text.hpp"
#include "flags.hpp"

namespace topout {
namespace {

constexpr const char* examples = R"(Examples:
  topout join                            Play in room main on this machine
  topout join --bots 1 --level 5         Play against a bot
  topout join example.org/duel --seats 2 --first-to 3
  topout join --seats 1 --mode sprint    Clear 40 lines against the clock
  topout watch https://example.org/r/duel

topout-server hosts the rooms. In the game, ? lists the keys.)";

constexpr const char* bot_examples = R"(After --, name a program that speaks the Tetris Bot Protocol, to have it play.

Examples:
  topout bot example.org/duel --level 7
  topout bot example.org/duel -- node my-bot.mjs)";

constexpr const char* arena_examples = R"(Examples:
  topout arena 5 3
  topout arena "node my-bot.mjs" 3 --think 0 --rounds 200)";

CLI::App& add_subcommand(CLI::App& app, CommandLine& line, Subcommand subcommand, const std::string& name,
                         const std::string& help) {
  return *app.add_subcommand(name, help)->callback([&line, subcommand] { line.subcommand = subcommand; });
}

CLI::Option* add_level_flag(CLI::App& command, VisitOptions& options, const std::string& whose) {
  return add_number_flag(
      command, "--level", wire::bot_levels, [&options](int level) { options.level = level; },
      fmt::format("How well {}: {}-{} (default {})", whose, wire::bot_levels.min, wire::bot_levels.max,
                  wire::default_bot_level));
}

void add_visit(CLI::App& command, CommandLine& line) {
  add_entry_flags(command, line, "the config file's, or your login");
  add_look_flags(command, line.visit);
  command.add_flag("--thin", line.visit.thin, "Do not predict: show each move only when the server has made it");
}

void add_join(CLI::App& command, CommandLine& line) {
  add_visit(command, line);
  add_room_flags(command, line.visit);
  CLI::Option* bots = command.get_option("--bots");
  add_level_flag(command, line.visit, "the bots play")->needs(bots)->group(bots->get_group());
}

void add_replay(CLI::App& command, CommandLine& line) {
  command.add_option("FILE|LINK", line.address, "A replay's file, or its link")->type_name("")->required();
  command.add_flag("--verify", line.verify, "Play it through the engine, and say whether its result follows");
  add_look_flags(command, line.visit);
}

void add_bot(CLI::App& command, CommandLine& line) {
  add_entry_flags(command, line, "the bot's own");
  add_level_flag(command, line.visit, "the built-in bot plays");
  add_timing_flags(command, line.timing);
  add_room_flags(command, line.visit);
  command.footer(bot_examples);
}

tools::Recipe contestant_in(const std::string& text) {
  if (text.find_first_not_of("0123456789.+- ") != std::string::npos) {
    return tools::tbp::Program{text, {"/bin/sh", "-c", text}};
  }
  if (const auto level = console::parse_number(text, wire::bot_levels)) return *level;
  throw UsageError(fmt::format("`{}` is neither a level from {} to {} nor a command", text, wire::bot_levels.min,
                               wire::bot_levels.max));
}

void add_arena(CLI::App& command, CommandLine& line) {
  tools::ArenaPlan& plan = line.arena;
  const auto add_contestant = [&](const std::string& name, tools::Recipe& recipe, const std::string& help) {
    const auto read = [&recipe](const std::string& text) { recipe = contestant_in(text); };
    command.add_option_function<std::string>(name, read, help)->type_name("")->required();
  };
  const auto add_count = [&](const std::string& flag, int& count, const wire::Bounds& bounds, const std::string& help) {
    add_number_flag(command, flag, bounds, [&count](int number) { count = number; }, help);
  };
  add_contestant("A", plan.bots[0], "A level, 1-10, or a shell command that starts a Tetris Bot Protocol bot");
  add_contestant("B", plan.bots[1], "The same, for its rival");
  add_count("--rounds", plan.rounds, {1, 1'000'000}, fmt::format("Rounds to play (default {})", plan.rounds));
  add_count("--seed", plan.seed, {0, std::numeric_limits<int>::max()},
            fmt::format("Picks the pieces and the garbage (default {})", plan.seed));
  add_setting_flag(command, line.visit.settings, "rules", "NAME|FILE", "As for join (default modern)");
  add_setting_flag(command, line.visit.settings, "max-pps", "N", "Caps both bots' pieces a second");
  add_count("--jobs", plan.jobs, {1, 256}, "Rounds to play at once (default: one a core, or 1 with an outside bot)");
  add_timing_flags(command, line.timing);
  command.footer(arena_examples);
}

void add_subcommands(CLI::App& app, CommandLine& line) {
  const auto add = [&](Subcommand subcommand, const std::string& name, const std::string& help) -> CLI::App& {
    return add_subcommand(app, line, subcommand, name, help);
  };
  add_join(add(Subcommand::join, "join", "Take a seat in a room and play. Joining a room makes it"), line);
  add_visit(add(Subcommand::watch, "watch", "Watch a room"), line);
  add(Subcommand::rooms, "rooms", "List a server's rooms")
      .add_option("ADDRESS", line.address, "A link, host or host:port. The default is this machine")
      ->type_name("");
  add_replay(add(Subcommand::replay, "replay", "Watch a stored round, or check it"), line);
  add_bot(add(Subcommand::bot, "bot", "Put a bot in a room: the built-in one, or your own"), line);
  add_arena(add(Subcommand::arena, "arena", "Find out which of two bots is stronger, with no server"), line);
  add(Subcommand::config, "config", "Find and check the file of your name, keys and handling, or start one")
      .add_flag("--show", line.show, "Print the settings that are in effect instead");
  add(Subcommand::sim, "sim", "Ask the engine what a sequence of moves does")
      .add_option("FILE", line.files, "Scenarios, one JSON object a line. The default is standard input")
      ->type_name("");
}

// CLI11 would take the program's name for the address, where none is given.
std::optional<tools::tbp::Program> take_bot_program(std::vector<std::string>& words) {
  const auto dashes = std::ranges::find(words, "--");
  if (dashes == words.end() || words.front() != "bot") return std::nullopt;
  const std::vector<std::string> program(dashes + 1, words.end());
  if (program.empty()) throw UsageError("After --, give the command that starts your bot");
  words.erase(dashes, words.end());
  const std::string label = fmt::format("{}", fmt::join(program, " "));
  // Quoted whole, as the arena takes it.
  const bool is_for_sh = program.size() == 1 && label.contains(' ') && !std::filesystem::exists(label);
  return tools::tbp::Program{label, is_for_sh ? std::vector<std::string>{"sh", "-c", label} : program};
}

}  // namespace

std::optional<CommandLine> read_command_line(std::vector<std::string> words) {
  CommandLine line;
  CLI::App app("Topout: falling blocks against your friends, in a terminal.", "topout");
  app.set_version_flag("--version", "topout " TOPOUT_VERSION)->description("Print the version and exit");
  app.require_subcommand(0, 1);
  add_subcommands(app, line);
  app.footer(examples);

  const std::optional<tools::tbp::Program> program = take_bot_program(words);
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));  // It reads from the back.
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ExtrasError& error) {
    throw UsageError(
        fmt::format("{}{}", error.what(), words.front() == "bot" ? ". A bot's command goes after --" : ""));
  } catch (const CLI::Error& error) {
    throw UsageError(error.what());
  }
  if (app.get_subcommands().empty()) {
    std::cout << app.help();
    return std::nullopt;
  }
  if (program && line.visit.level && !line.visit.bots) {
    throw UsageError("--level is for the built-in bot. Give a level or a command, not both");
  }
  line.bot = program ? tools::Recipe(*program) : line.visit.level.value_or(wire::default_bot_level);
  line.arena.rules = line.visit.settings.values.rules;
  line.arena.max_pps = line.visit.settings.values.max_pps;
  return line;
}

}  // namespace topout
