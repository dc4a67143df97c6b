#include "files/rules_file.hpp"

#include <cstdlib>
#include <filesystem>

#include "files/environment.hpp"
#include "files/toml_file.hpp"
#include "wire/text.hpp"

namespace topout::files {

wire::Checked<wire::HouseRules> load_rules(std::string name_or_path) {
  name_or_path = with_home_expanded(std::move(name_or_path));
  if (const game::Rules* preset = game::find_preset(wire::name_key(name_or_path))) return wire::HouseRules{*preset};
  if (std::error_code error; !std::filesystem::exists(name_or_path, error) && !error) {
    return std::unexpected(
        wire::Mistake{"", fmt::format("\"{}\" is neither a rule set ({}) nor a file", wire::printable(name_or_path),
                                      fmt::join(wire::preset_names(), ", "))});
  }
  const wire::Checked<TomlFile> file = TomlFile::load(name_or_path);
  if (!file) return std::unexpected(file.error());
  return file->read<wire::HouseRules>(file->content());
}

}  // namespace topout::files
