#pragma once

#include <cstdlib>
#include <string>

namespace topout::files {

// Empty if it is not set.
inline std::string variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable.
  return value ? value : "";
}

// For a path that no shell has seen: one from a file, or typed in the game.
inline std::string with_home_expanded(std::string path) {
  if (path.starts_with("~/")) path.replace(0, 1, variable("HOME"));
  return path;
}

}  // namespace topout::files
