#include "replay_command.hpp"

#include <stdexcept>

namespace topout {

void verify_replay(const std::string& /*source*/) { throw std::runtime_error("Replays cannot be read yet."); }
void watch_replay(const std::string& source, const console::Look& /*look*/) { verify_replay(source); }

}  // namespace topout
