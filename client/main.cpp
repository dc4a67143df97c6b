#include <cstdlib>
#include <exception>
#include <iostream>
#include <optional>
#include <string>

#include "arena_command.hpp"
#include "bot_command.hpp"
#include "command_line.hpp"
#include "config_command.hpp"
#include "console/profile/config_text.hpp"
#include "console/profile/folders.hpp"
#include "files/environment.hpp"
#include "list_rooms.hpp"
#include "replay_command.hpp"
#include "tools/sim.hpp"
#include "visit_command.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

using files::variable;

constexpr int failure_status = 1;
constexpr int usage_status = 2;

net::Address address_of(const CommandLine& line) {
  auto address = net::parse_address(line.address);
  if (!address) throw UsageError("Cannot use that address. " + address.error().message());
  return *address;
}

console::Config checked_config() {
  auto config = console::load_config(console::config_path(variable));
  if (!config) throw UsageError(config.error().message());
  return *config;
}

void run_config(const CommandLine& line) {
  if (line.show) {
    std::cout << console::text_of(checked_config());
  } else {
    print_config_path(variable);  // First, as a file with a mistake is one that the person needs to find.
    checked_config();
  }
}

void run_replay(const CommandLine& line) {
  if (line.verify) {
    verify_replay(line.address);
  } else {
    watch_replay(line.address, look_for(line.visit, checked_config(), variable));
  }
}

int run(const CommandLine& line) {
  const auto visit_as = [&](wire::Role role) {
    run_visit(role, address_of(line), line.visit, checked_config(), variable);
  };
  // clang-format off
  switch (line.subcommand) {
    case Subcommand::join:   visit_as(wire::Role::player); break;
    case Subcommand::watch:  visit_as(wire::Role::spectator); break;
    case Subcommand::rooms:  list_rooms(address_of(line)); break;
    case Subcommand::replay: run_replay(line); break;
    case Subcommand::bot:    run_bot(address_of(line), line.visit, line.bot, line.timing); break;
    case Subcommand::arena:  run_arena(line.arena, line.timing); break;
    case Subcommand::config: run_config(line); break;
    case Subcommand::sim:    return tools::run_sim(line.files, std::cin, std::cout);
  }
  // clang-format on
  return 0;
}

// The message may hold a server's words, or a bot's.
int fail(const std::exception& error, int status) {
  std::cerr << "topout: " << wire::printable(error.what()) << '\n';
  return status;
}

}  // namespace
}  // namespace topout

int main(int argc, char** argv) {
  try {
    const std::optional<topout::CommandLine> line = topout::read_command_line({argv + 1, argv + argc});
    return line ? topout::run(*line) : 0;
  } catch (const topout::UsageError& error) {
    return topout::fail(error, topout::usage_status);
  } catch (const std::exception& error) {
    return topout::fail(error, topout::failure_status);
  }
}
