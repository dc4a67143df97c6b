// The files that people write or are sent.
#include <fstream>
#include <string>

#include <sys/mman.h>

#include "files/replay.hpp"
#include "files/replay_check.hpp"
#include "files/rules_file.hpp"
#include "fuzz/script.hpp"
#include "fuzz/targets.hpp"
#include "tools/scenario_player.hpp"
#include "wire/codec.hpp"
#include "wire/json.hpp"

namespace topout::fuzz {
namespace {

// Gives the path of a file in memory, which holds this until the next call.
std::string file_holding(std::string_view content) {
  static const std::string path = "/proc/self/fd/" + std::to_string(memfd_create("fuzz", 0));
  std::ofstream(path, std::ios::binary) << content;
  return path;
}

}  // namespace

bool feed_rules(std::string_view file) {
  const wire::Checked<wire::HouseRules> rules = files::load_rules(file_holding(file));
  if (!is_accepted(rules)) return false;
  const std::string sent = wire::encode(wire::Configure{wire::patch_of(wire::Settings{.rules = *rules})});
  const wire::Checked<wire::ClientMessage> heard = wire::decode_client_message(sent);
  require(heard && std::get<wire::Configure>(*heard).settings.values.rules == *rules,
          "Rules must reach the server unchanged", sent);
  return true;
}

bool feed_scenario(std::string_view line) {
  const wire::Checked<std::string> outcome = tools::play_scenario(line);
  if (!is_accepted(outcome)) return false;
  require(static_cast<bool>(wire::parse_object(*outcome)), "An outcome must be JSON", *outcome);
  return true;
}

bool feed_replay(std::string_view file) {
  const wire::Checked<files::Replay> replay = files::read_replay(file);
  if (!is_accepted(replay) || files::verify(*replay)) return false;
  const std::string written = files::write_replay(*replay);
  const wire::Checked<files::Replay> again = files::read_replay(written);
  require(again && *again == *replay, "A true replay must be read as it was written", written);
  return true;
}

}  // namespace topout::fuzz
