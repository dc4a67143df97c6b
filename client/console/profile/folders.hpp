#pragma once

#include <filesystem>
#include <optional>

#include "console/terminal/look.hpp"

// Where a person's own files are, by the XDG convention. There is no such place without HOME or the variable itself.
namespace topout::console {

std::optional<std::filesystem::path> config_path(const Environment& environment);
std::optional<std::filesystem::path> seat_folder(const Environment& environment);

}  // namespace topout::console
