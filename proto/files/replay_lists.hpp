#pragma once

#include <optional>

#include "files/replay_document.hpp"

// The five long lists of a replay file, each of which is one string.
namespace topout::files {

void write_lists(const game::Recording& recording, ReplayDocument& document);

// The recording must already have its setup and its length, which bound what the lists may hold.
std::optional<wire::Mistake> read_lists(const ReplayDocument& document, game::Recording& recording);

}  // namespace topout::files
