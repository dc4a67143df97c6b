#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "files/replay.hpp"

namespace topout::files {

// Plays the replay through, and says the first thing in it that does not follow from the rules, if anything. The
// sentence may hold names from the file, as they are there.
std::optional<std::string> verify(const Replay& replay);

// Reads and verifies.
wire::Checked<Replay> read_true_replay(std::string_view text);

}  // namespace topout::files
