#pragma once

#include <optional>
#include <string_view>

#include "wire/checked.hpp"

namespace topout::files {

// Looks over a file without keeping any of it, and says why it is not worth reading: it is no replay, or is newer, cut
// short, not JSON, or made of far more values than a replay is.
std::optional<wire::Mistake> survey_replay(std::string_view text);

wire::Mistake damaged_replay(std::string_view cause);

}  // namespace topout::files
