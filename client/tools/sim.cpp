#include "tools/sim.hpp"

#include <istream>
#include <ostream>

#include <fmt/core.h>

#include "files/scenario.hpp"
#include "files/text_file.hpp"
#include "tools/scenario_player.hpp"

namespace topout::tools {
namespace {

// Gives false if any line was bad.
bool play_lines(std::istream& input, std::ostream& output) {
  bool all_fine = true;
  int number = 0;
  for (std::string line; std::getline(input, line);) {
    ++number;
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    const wire::Checked<std::string> outcome = play_scenario(line);
    all_fine &= static_cast<bool>(outcome);
    output << (outcome ? *outcome
                       : files::encode_mistake(fmt::format("Line {}: {}", number, outcome.error().message())))
           << '\n';
  }
  return all_fine;
}

}  // namespace

int run_sim(const std::vector<std::string>& paths, std::istream& input, std::ostream& output) {
  bool all_fine = !paths.empty() || play_lines(input, output);
  for (const std::string& path : paths) {
    if (path == "-") {
      all_fine &= play_lines(input, output);
    } else if (wire::Checked<std::ifstream> file = files::open_file(path)) {
      all_fine &= play_lines(*file, output);
    } else {
      output << files::encode_mistake(file.error().message()) << '\n';
      all_fine = false;
    }
  }
  return all_fine && output.flush() ? 0 : 1;
}

}  // namespace topout::tools
