#include "files/rules_file.hpp"

#include <cstdlib>
#include <filesystem>

#include "files/toml_file.hpp"
#include "wire/text.hpp"

namespace topout::files {

wire::Checked<wire::HouseRules> load_rules(std::string name_or_path) {
  // No shell has seen a path that was typed in the game.
  if (const char* home = secure_getenv("HOME"); home != nullptr && name_or_path.starts_with("~/"))
    name_or_path.replace(0, 1, home);
  if (const game::Rules* preset = game::find_preset(wire::name_key(name_or_path))) return wire::HouseRules{*preset};
  if (std::error_code error; !std::filesystem::exists(name_or_path, error) && !error) {
    return wire::Mistake{"", fmt::format("\"{}\" is neither a rule set ({}) nor a file", wire::printable(name_or_path),
                                         fmt::join(wire::preset_names(), ", "))};
  }
  const wire::Checked<TomlFile> file = TomlFile::load(name_or_path);
  if (!file) return file.mistake();
  return file->read<wire::HouseRules>(file->content());
}

}  // namespace topout::files
