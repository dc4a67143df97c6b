#include "console/profile/folders.hpp"

namespace topout::console {
namespace {

using Path = std::filesystem::path;

// The convention says to ignore a relative path.
std::optional<Path> locate(const Environment& environment, const char* variable, const char* in_home,
                           const char* name) {
  Path base = environment(variable);
  if (!base.is_absolute()) base = Path(environment("HOME")) / in_home;
  if (!base.is_absolute()) return std::nullopt;
  return base / "topout" / name;
}

}  // namespace

std::optional<Path> config_path(const Environment& environment) {
  return locate(environment, "XDG_CONFIG_HOME", ".config", "config.toml");
}

std::optional<Path> seat_folder(const Environment& environment) {
  return locate(environment, "XDG_STATE_HOME", ".local/state", "seats");
}

}  // namespace topout::console
