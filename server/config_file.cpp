#include "config_file.hpp"

#include "files/toml_file.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

struct ServerKeys : net::Config {
  static constexpr std::string_view other_key = "rooms";

  static constexpr auto fields() {
    return std::tuple{
        wire::optional_field("host", &ServerKeys::host, {1, 255}),
        wire::optional_field("port", &ServerKeys::port, port_range),
        wire::optional_field("threads", &ServerKeys::threads, thread_range),
        wire::optional_field("public_url", &ServerKeys::public_url, {0, 500}),
        wire::optional_field("max_per_address", &ServerKeys::max_per_address, connection_range),
    };
  }
};

wire::Checked<wire::Settings> read_room(const files::TomlFile& file, const wire::Json& table, const std::string& key) {
  const auto given = file.read<wire::Patch<wire::Settings>>(table, key);
  if (!given) return given.mistake();
  wire::Settings settings = wire::settings_with({}, *given);
  if (const auto mistake = wire::contradiction_in(settings))
    return file.locate({key + "." + mistake->key, mistake->problem});
  return settings;
}

}  // namespace

wire::Checked<net::Config> load_config(const std::string& path) {
  const wire::Checked<files::TomlFile> file = files::TomlFile::load(path);
  if (!file) return file.mistake();
  const wire::Json rooms = file->content().value(ServerKeys::other_key, wire::Json::object());
  const auto keys = file->read<ServerKeys>(file->content());
  if (!keys) return keys.mistake();
  net::Config config = *keys;

  const wire::Checked<std::string> url = clean_public_url(config.public_url);
  if (!url) return file->locate({"public_url", url.mistake().problem});
  config.public_url = *url;

  if (!rooms.is_object()) return file->locate({"rooms", "must hold a table for each room, such as [rooms.club]"});
  for (auto table = rooms.begin(); table != rooms.end(); ++table) {
    const std::string key = "rooms." + table.key();
    const wire::Checked<std::string> name = wire::clean_room_name(table.key());
    if (!name) return file->locate({key, "has a bad name. " + name.mistake().problem});
    const wire::Checked<wire::Settings> settings = read_room(*file, *table, key);
    if (!settings) return settings.mistake();
    if (!config.rooms.emplace(*name, *settings).second)
      return file->locate({key, "is declared twice, in different cases"});
  }
  return config;
}

wire::Checked<std::string> clean_public_url(std::string url) {
  constexpr std::size_t longest = 500;
  url.erase(url.find_last_not_of("/ ") + 1);
  url.erase(0, url.find_first_not_of(' '));
  const bool has_scheme = url.starts_with("http://") || url.starts_with("https://");
  const bool plain = url.find_first_of(" ?#") == std::string::npos && url.find("/r/") == std::string::npos &&
                     url == wire::printable(url);
  if (url.empty() || (has_scheme && plain && url.size() <= longest)) return url;
  return wire::Mistake{"", "must be the lobby's address with http:// or https://, such as https://example.org/topout"};
}

}  // namespace topout
