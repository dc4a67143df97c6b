#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "files/replay.hpp"
#include "game/playback.hpp"

namespace topout::files {

// Plays the replay through, and says the first thing in it that does not follow from the rules, if anything. The
// sentence may hold names from the file, as they are there.
std::optional<std::string> verify(const Replay& replay);
// The same on an unused playback of its recording, which can then seek anywhere quickly.
std::optional<std::string> verify(const Replay& replay, game::Playback& playback);

wire::Mistake altered_replay(std::string_view finding);

}  // namespace topout::files
