#include "console/profile/config.hpp"

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "files/toml_file.hpp"
#include "wire/text.hpp"

namespace topout::console {
namespace {

struct DeclaredConfig : Config {
  bool keys = false;  // Read apart, by the keymap's own names. It is here for the message about a misspelt table.

  static constexpr auto fields() {
    return std::tuple{
        wire::optional_field("name", &Config::name, wire::name_length),
        wire::optional_field("patterns", &Config::patterns), wire::optional_field("show_ping", &Config::show_ping),
        wire::optional_field("handling", &Config::handling), wire::optional_field("keys", &DeclaredConfig::keys)};
  }
};

// One key's name, or a list of them.
wire::Checked<std::vector<Chord>> chords_in(const wire::Json& value) {
  std::vector<Chord> chords;
  for (const wire::Json& item : value.is_array() ? value : wire::Json::array({value})) {
    if (!item.is_string())
      return std::unexpected(wire::Mistake{"", R"(must be a key in quotes, or a list such as ["Up", "X"])"});
    const auto& name = item.get_ref<const std::string&>();
    const auto chord = chord_named(name);
    if (!chord)
      return std::unexpected(wire::Mistake{"", fmt::format(R"(has "{}", which is no key. {})", name, key_name_help())});
    chords.push_back(*chord);
  }
  return chords;
}

std::string binding_names(const Keymap& keymap) {
  std::vector<std::string_view> names;
  for (const Binding& binding : keymap.bindings()) names.push_back(binding.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

// A key that is given replaces a default in silence, but two that are given must not clash.
wire::Checked<Keymap> keymap_in(const wire::Json& table) {
  if (!table.is_object())
    return std::unexpected(wire::Mistake{"keys", "must be a table: [keys], with a line for each action"});
  Keymap keymap;
  for (auto entry = table.begin(); entry != table.end(); ++entry) {
    const std::string key = "keys." + entry.key();
    const auto binding = std::ranges::find(keymap.bindings(), entry.key(), &Binding::name);
    if (binding == keymap.bindings().end()) {
      return std::unexpected(wire::Mistake{key, "is nothing that a key can do. There are: " + binding_names(keymap)});
    }
    const auto chords = chords_in(*entry);
    if (!chords) return std::unexpected(wire::Mistake{key, chords.error().problem});
    for (auto earlier = table.begin(); earlier != entry; ++earlier) {
      const auto shared = std::ranges::find_first_of(*chords, *chords_in(*earlier), &Chord::clashes_with);
      if (shared == chords->end()) continue;
      return std::unexpected(
          wire::Mistake{key, fmt::format("has {}, which clashes with keys.{}", name_of(*shared), earlier.key())});
    }
    keymap.bind(binding->purpose, *chords);
    const bool comes_later = table.contains("ready") && entry.key() != "ready";
    if (keymap.keys_for(Shortcut::ready, {}).empty() && !comes_later) {
      return std::unexpected(wire::Mistake{key, "leaves no key to get ready with. Give keys.ready one"});
    }
  }
  return keymap;
}

}  // namespace

wire::Checked<Config> load_config(const std::optional<std::filesystem::path>& path) {
  std::error_code unreachable;  // Such as another user's home, which su leaves in HOME.
  if (!path || !std::filesystem::exists(*path, unreachable)) return Config{};
  const wire::Checked<files::TomlFile> file = files::TomlFile::load(*path);
  if (!file) return std::unexpected(file.error());

  wire::Json declared = file->content();
  declared.erase("keys");
  auto config = file->read<DeclaredConfig>(declared);
  if (!config) return std::unexpected(config.error());
  if (config->name) {
    const wire::Checked<std::string> name = wire::clean_name(*config->name);
    if (!name) return std::unexpected(file->locate({"name", "cannot be used. " + name.error().message()}));
    config->name = *name;
  }
  wire::Checked<Keymap> keymap = keymap_in(file->content().value("keys", wire::Json::object()));
  if (!keymap) return std::unexpected(file->locate(keymap.error()));
  config->keymap = std::move(*keymap);
  return {std::move(*config)};
}

}  // namespace topout::console
