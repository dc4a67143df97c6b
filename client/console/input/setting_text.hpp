#pragma once

#include <optional>
#include <string_view>

#include "wire/checked.hpp"
#include "wire/settings.hpp"

// A room's settings as a person types them, after a flag or a command.
namespace topout::console {

std::optional<int> parse_number(std::string_view text, const wire::Bounds& bounds);

// Adds one setting to the patch. The name is the wire's, with - for _.
std::optional<wire::Mistake> read_setting(std::string_view name, std::string_view text,
                                          wire::Patch<wire::Settings>& patch);

}  // namespace topout::console
