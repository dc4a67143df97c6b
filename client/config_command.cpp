#include "config_command.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <system_error>

#include "console/profile/config_text.hpp"
#include "console/profile/folders.hpp"

namespace topout {
namespace {

void write_starter(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (!error && !(std::ofstream(path) << console::starter_config() << std::flush)) {
    error.assign(errno, std::generic_category());
  }
  if (error) throw std::system_error(error, "Cannot write " + path.string());
  std::cerr << "Wrote a config file that lists every setting. Open it in an editor:\n";
}

}  // namespace

void print_config_path(const console::Environment& environment) {
  const auto path = console::config_path(environment);
  if (!path) throw std::runtime_error("There is no folder for a config file. Set HOME or XDG_CONFIG_HOME");
  if (std::error_code unreachable; !std::filesystem::exists(*path, unreachable)) write_starter(*path);
  std::cout << path->string() << '\n';
}

}  // namespace topout
