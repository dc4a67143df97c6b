#include "setting.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/ranges.h>

#include "wire/reader.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

template <class T>
wire::Checked<T> read_value(const wire::Json& value, const wire::Bounds& bounds = {}) {
  return wire::Reader::read_as<T>(value, wire::Strict::everywhere, bounds);
}

wire::Json truth_of(std::string_view text) {
  const std::string word = wire::name_key(text);
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  return nullptr;
}

}  // namespace

Setting::Setting(std::string_view name, std::string_view placeholder, std::string_view help,
                 std::string_view by_default)
    : name_(name),
      placeholder_(placeholder),
      help_(by_default.empty() ? std::string(help) : fmt::format("{} [{}]", help, by_default)) {}

Setting::Setting(std::string_view name, int& place, wire::Bounds bounds, std::string_view help)
    : Setting(name, "N", help, std::to_string(place)) {
  is_text_ = false;
  take_ = [&place, bounds](const wire::Json& value) { return store(read_value<int>(value, bounds), place); };
}

Setting::Setting(std::string_view name, bool& place, std::string_view help)
    : Setting(name, "", help, place ? "true" : "") {
  take_ = [&place](const wire::Json& value) { return store(read_value<bool>(value), place); };
}

Setting::Setting(std::string_view name, std::string& place, std::string_view placeholder, std::string_view help)
    : Setting(name, placeholder, help, place) {
  take_ = [&place](const wire::Json& value) { return store(read_value<std::string>(value), place); };
}

wire::Checked<std::string> Setting::text_or_list(const wire::Json& value) {
  if (!value.is_array()) return read_value<std::string>(value);
  const auto items = read_value<std::vector<std::string>>(value, {.max_items = 10'000});
  if (!items) return std::unexpected(wire::Mistake{"", "must be text, or a list of texts"});
  return fmt::format("{}", fmt::join(*items, ","));
}

std::string Setting::flag() const { return "--" + name_; }

std::string Setting::variable() const {
  std::string upper = key();
  for (char& letter : upper) letter = static_cast<char>(std::toupper(letter));
  return "TOPOUT_" + upper;
}

std::string Setting::key() const {
  std::string key = name_;
  std::ranges::replace(key, '-', '_');
  return key;
}

Setting::Problem Setting::take_typed(std::string_view text) const {
  text = wire::trimmed(text);
  if (is_switch()) return take(truth_of(text));
  return take(is_text_ ? wire::Json(text) : wire::Json::parse(text, nullptr, false));
}

}  // namespace topout
