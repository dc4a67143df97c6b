#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/bots/arena.hpp"
#include "tools/bots/mind.hpp"
#include "visit_command.hpp"

namespace topout {

// The person asked for something that makes no sense, as opposed to something that then failed.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Subcommand : std::uint8_t { join, watch, rooms, replay, bot, arena, config, sim };

struct CommandLine {
  Subcommand subcommand = Subcommand::join;
  std::string address;
  VisitOptions visit;
  tools::Recipe bot;
  tools::Timing timing;
  tools::ArenaPlan arena;
  std::vector<std::string> files;
  bool show = false;
  bool verify = false;
};

// Takes the words after the program's name. Gives nothing if the help or the version, which it prints, is all to do.
std::optional<CommandLine> read_command_line(std::vector<std::string> words);

}  // namespace topout
