#include "console/input/setting_text.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

#include <fmt/format.h>

#include "files/rules_file.hpp"
#include "wire/text.hpp"

namespace topout::console {
namespace {

using Problem = std::optional<std::string>;

Problem read_value(std::string_view text, const wire::Bounds& bounds, int& value) {
  const auto number = parse_number(text, bounds);
  if (!number) return fmt::format("must be a number from {} to {}", bounds.min, bounds.max);
  value = *number;
  return std::nullopt;
}

Problem read_value(std::string_view text, const wire::Bounds& bounds, std::vector<int>& value) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  for (std::string word; words >> word;) {
    if (read_value(word, bounds, value.emplace_back()) || value.size() > bounds.max_items) {
      return fmt::format("must be up to {} numbers, each from {} to {}", bounds.max_items, bounds.min, bounds.max);
    }
  }
  return std::nullopt;
}

Problem read_value(std::string_view text, const wire::Bounds& /*bounds*/, bool& value) {
  if (text != "on" && text != "off") return "must be on or off";
  value = text == "on";
  return std::nullopt;
}

template <class Enum>
  requires std::is_enum_v<Enum>
Problem read_value(std::string_view text, const wire::Bounds& /*bounds*/, Enum& value) {
  const auto named = wire::named<Enum>(text);
  if (!named) return fmt::format("must be one of {}", fmt::join(wire::names<Enum>, ", "));
  value = *named;
  return std::nullopt;
}

Problem read_value(std::string_view text, const wire::Bounds& bounds, std::optional<std::string>& value) {
  if (std::ssize(wire::characters_of(text)) > bounds.max) return fmt::format("has over {} characters", bounds.max);
  value = text;
  return std::nullopt;
}

Problem read_value(std::string_view text, const wire::Bounds& /*bounds*/, wire::HouseRules& value) {
  const auto rules = files::load_rules(std::string(text));
  if (!rules) return "cannot be used: " + rules.error().message();
  value = *rules;
  return std::nullopt;
}

}  // namespace

std::optional<int> parse_number(std::string_view text, const wire::Bounds& bounds) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || number < bounds.min || number > bounds.max) return std::nullopt;
  return number;
}

std::optional<wire::Mistake> read_setting(std::string_view name, std::string_view text,
                                          wire::Patch<wire::Settings>& patch) {
  std::string wire_name(name);
  std::ranges::replace(wire_name, '-', '_');
  Problem problem = "is not a setting";
  wire::for_each_field<wire::Settings>([&](const auto& field, wire::FieldMask bit) {
    if (field.name != wire_name) return;
    problem = read_value(text, field.bounds, patch.values.*field.member);
    if (!problem) patch.present |= bit;
  });
  if (!problem) return std::nullopt;
  return wire::Mistake{std::string(name), *problem};
}

}  // namespace topout::console
