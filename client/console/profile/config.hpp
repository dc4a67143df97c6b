#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "console/input/keymap.hpp"
#include "core/handling.hpp"
#include "wire/checked.hpp"

namespace topout::console {

// What a person keeps in config.toml.
struct Config {
  std::optional<std::string> name;
  bool patterns = false;
  bool show_ping = false;
  core::Handling handling;
  Keymap keymap;

  bool operator==(const Config&) const = default;
};

// With no file there, gives the defaults. A mistake names the file and the line.
wire::Checked<Config> load_config(const std::optional<std::filesystem::path>& path);

}  // namespace topout::console
