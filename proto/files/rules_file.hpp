#pragma once

#include <string>

#include "wire/checked.hpp"
#include "wire/house_rules.hpp"

namespace topout::files {

// Takes a preset's name or the path of a TOML file. A mistake in a file names the file, the line and the key.
wire::Checked<wire::HouseRules> load_rules(std::string name_or_path);

}  // namespace topout::files
