#pragma once

#include <string_view>

#include <nlohmann/json.hpp>

#include "wire/checked.hpp"
#include "wire/limits.hpp"

namespace topout::wire {

using Json = nlohmann::json;

// Refuses anything but an object, and nesting deep enough to trouble code that recurses over it.
Checked<Json> parse_object(std::string_view text, int most_nesting = max_nesting);

}  // namespace topout::wire
