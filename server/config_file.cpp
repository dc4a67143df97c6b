#include "config_file.hpp"

#include <algorithm>

#include "files/toml_file.hpp"
#include "settings.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

constexpr std::string_view rooms_key = "rooms";

std::optional<wire::Mistake> take_settings(const wire::Json& table, net::Config& config) {
  const SettingList settings = settings_in(config);
  for (auto entry = table.begin(); entry != table.end(); ++entry) {
    if (entry.key() == rooms_key) continue;
    const auto setting = std::ranges::find(settings, entry.key(), &Setting::key);
    if (setting == settings.end()) {
      std::string keys;
      for (const Setting& each : settings) keys += each.key() + ", ";
      return wire::Mistake{wire::plain_key(entry.key()),
                           fmt::format("is not a known key. The keys are: {}{}", keys, rooms_key)};
    }
    if (const Setting::Problem problem = setting->take(*entry)) return wire::Mistake{entry.key(), *problem};
  }
  return std::nullopt;
}

wire::Checked<wire::Settings> read_room(const files::TomlFile& file, const wire::Json& table, const std::string& key) {
  const auto given = file.read<wire::Patch<wire::Settings>>(table, key);
  if (!given) return std::unexpected(given.error());
  wire::Settings settings = wire::settings_with({}, *given);
  if (const auto mistake = wire::contradiction_in(settings))
    return std::unexpected(file.locate({key + "." + mistake->key, mistake->problem}));
  return settings;
}

}  // namespace

wire::Checked<net::Config> load_config(const std::string& path) {
  const wire::Checked<files::TomlFile> file = files::TomlFile::load(path);
  if (!file) return std::unexpected(file.error());
  net::Config config;
  if (const auto mistake = take_settings(file->content(), config)) return std::unexpected(file->locate(*mistake));

  const wire::Json rooms = file->content().value(rooms_key, wire::Json::object());
  if (!rooms.is_object())
    return std::unexpected(file->locate({"rooms", "must hold a table for each room, such as [rooms.club]"}));
  for (auto table = rooms.begin(); table != rooms.end(); ++table) {
    const std::string key = "rooms." + table.key();
    const wire::Checked<std::string> name = wire::clean_room_name(table.key());
    if (!name) return std::unexpected(file->locate({key, "has a bad name. " + name.error().problem}));
    const wire::Checked<wire::Settings> settings = read_room(*file, *table, key);
    if (!settings) return std::unexpected(settings.error());
    if (!config.rooms.emplace(*name, *settings).second)
      return std::unexpected(file->locate({key, "is declared twice, in different cases"}));
  }
  return config;
}

}  // namespace topout
