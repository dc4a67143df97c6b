#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wire/checked.hpp"
#include "wire/fields.hpp"
#include "wire/json.hpp"

namespace topout {

// One thing that an operator can set. Its flag, its variable and its key in the config file all follow from its name,
// and all go through the same check. Its default is what its place holds when it is declared.
class Setting {
 public:
  // What is wrong with a value, as the rest of a sentence that begins with where it was given.
  using Problem = std::optional<std::string>;

  Setting(std::string_view name, int& place, wire::Bounds bounds, std::string_view help);
  Setting(std::string_view name, bool& place, std::string_view help);
  Setting(std::string_view name, std::string& place, std::string_view placeholder, std::string_view help);

  // For text that is parsed into something else. The help should name the default.
  template <class T>
  Setting(std::string_view name, T& place, wire::Checked<T> (*parse)(std::string_view), std::string_view placeholder,
          std::string_view help)
      : Setting(name, placeholder, help, "") {
    take_ = [&place, parse](const wire::Json& value) -> Problem {
      const wire::Checked<std::string> text = text_or_list(value);
      return text ? store(parse(*text), place) : text.error().message();
    };
  }

  std::string flag() const;      // --max-rooms
  std::string variable() const;  // TOPOUT_MAX_ROOMS
  std::string key() const;       // max_rooms
  bool is_switch() const { return placeholder_.empty(); }
  const std::string& placeholder() const { return placeholder_; }
  const std::string& help() const { return help_; }

  Problem take(const wire::Json& value) const { return take_(value); }
  // As a flag or a variable gives it.
  Problem take_typed(std::string_view text) const;

 private:
  Setting(std::string_view name, std::string_view placeholder, std::string_view help, std::string_view by_default);

  // A config file may give as a list what a flag gives with commas.
  static wire::Checked<std::string> text_or_list(const wire::Json& value);

  template <class T>
  static Problem store(wire::Checked<T> value, T& place) {
    if (!value) return value.error().message();
    place = std::move(*value);
    return std::nullopt;
  }

  std::string name_;
  std::string placeholder_;
  std::string help_;
  bool is_text_ = true;
  std::function<Problem(const wire::Json&)> take_;
};

using SettingList = std::vector<Setting>;

}  // namespace topout
