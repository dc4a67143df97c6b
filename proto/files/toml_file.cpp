#include "files/toml_file.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

#include "files/text_file.hpp"
#include "files/toml_library.hpp"
#include "wire/text.hpp"

namespace topout::files {
namespace {

// Each dot of a key nests a table. The parser recurses over those, and sets no limit of its own.
constexpr int most_dots_on_a_line = 256;

std::optional<unsigned> line_with_too_many_dots(const std::string& text) {
  std::istringstream lines(text);
  unsigned number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (std::ranges::count(line, '.') > most_dots_on_a_line) return number;
  }
  return std::nullopt;
}

wire::Mistake at_line(const std::string& path, unsigned line, std::string_view problem) {
  return {"", wire::printable(fmt::format("{}, line {}: {}", path, line, problem))};
}

// The parser names no key. The value is not quoted, as it may be a password.
std::string blame_key_on(const std::string& text, unsigned number) {
  std::istringstream lines(text);
  std::string line;
  for (unsigned each = 0; each < number; ++each) std::getline(lines, line);
  std::string key;
  std::istringstream(line.substr(0, line.find('='))) >> key;
  if (!line.contains('=')) return "";
  return fmt::format("{} cannot be read (text needs \"quotes\"). ", wire::plain_key(key));
}

// No key takes a date or a time, so those become a binary value, which every reader refuses.
wire::Json json_of(const toml::node& node, const std::string& key, TomlFile::Lines& lines) {
  lines[wire::plain_key(key)] = node.source().begin.line;
  if (const auto* table = node.as_table()) {
    wire::Json object = wire::Json::object();
    for (const auto& [name, value] : *table) {
      object[name.str()] = json_of(value, fmt::format("{}{}{}", key, key.empty() ? "" : ".", name.str()), lines);
    }
    return object;
  }
  if (const auto* array = node.as_array()) {
    wire::Json items = wire::Json::array();
    for (const toml::node& item : *array)
      items.push_back(json_of(item, fmt::format("{}[{}]", key, items.size()), lines));
    return items;
  }
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* integer = node.as_integer()) return integer->get();
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* truth = node.as_boolean()) return truth->get();
  return wire::Json::binary({});
}

}  // namespace

wire::Checked<TomlFile> TomlFile::load(const std::string& path) {
  const wire::Checked<std::string> text = read_text_file(path);
  if (!text) return std::unexpected(text.error());
  if (const std::optional<unsigned> line = line_with_too_many_dots(*text)) {
    return std::unexpected(at_line(path, *line, fmt::format("A line may have {} dots at most", most_dots_on_a_line)));
  }
  const toml::parse_result parsed = toml::parse(*text);
  if (!parsed) {
    const unsigned line = parsed.error().source().begin.line;
    return std::unexpected(
        at_line(path, line, fmt::format("{}{}", blame_key_on(*text, line), parsed.error().description())));
  }
  Lines lines;
  wire::Json content = json_of(parsed.table(), "", lines);
  return TomlFile(path, std::move(content), std::move(lines));
}

// A key that the file lacks is blamed on the nearest table that it has.
wire::Mistake TomlFile::locate(const wire::Mistake& mistake) const {
  std::string key = mistake.key;
  while (!lines_.contains(key)) key.resize(key.contains('.') ? key.rfind('.') : 0);
  return at_line(path_, lines_.at(key), mistake.message());
}

}  // namespace topout::files
