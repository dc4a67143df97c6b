#pragma once

#include <algorithm>
#include <cmath>
#include <ranges>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "wire/json.hpp"
#include "wire/type_shapes.hpp"

namespace topout::wire {

// Where an unknown key is a mistake. Programs must ignore what they do not know; people must hear of their typos.
enum class Strict : std::uint8_t { nowhere, in_rules, everywhere };

// A key as a mistake quotes it: short, and with nothing that a terminal or a log would act on.
inline std::string plain_key(std::string_view key) {
  constexpr std::size_t longest = 100;
  std::string shown(key.substr(0, longest));
  std::ranges::replace_if(shown, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return shown;
}

// Reads declared types from JSON, checking every bound. Each `read` gives false at the first mistake.
class Reader {
 public:
  template <class T>
  static Checked<T> read_as(const Json& json, Strict strict, const Bounds& bounds = {}) {
    Reader reader(strict);
    T value{};
    if (!reader.read(json, value, bounds)) return std::unexpected(std::move(reader.mistake_));
    return value;
  }

 private:
  explicit Reader(Strict strict) : strict_(strict) {}

  bool read(const Json& json, bool& value, const Bounds& /*bounds*/) {
    if (!json.is_boolean()) return fail("must be true or false");
    value = json.get<bool>();
    return true;
  }

  template <Integer T>
  bool read(const Json& json, T& value, const Bounds& bounds) {
    // Every bound is exact as a double, and anything that is not exact lies outside the bounds.
    const double number = json.is_number() ? json.get<double>() : NAN;
    const bool within = number >= static_cast<double>(bounds.min) && number <= static_cast<double>(bounds.max);
    if (!within || number != std::trunc(number)) {
      return fail(fmt::format("must be a whole number from {} to {}", bounds.min, bounds.max));
    }
    value = static_cast<T>(number);
    return true;
  }

  template <Enum T>
  bool read(const Json& json, T& value, const Bounds& /*bounds*/) {
    const std::optional<T> found = named<T>(text_of(json));
    if (!found) return fail_as_none_of(names<T>);
    value = *found;
    return true;
  }

  bool read(const Json& json, std::string& text, const Bounds& bounds) {
    text = text_of(json);
    const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto length = std::ranges::count_if(text, starts_character);
    if (!json.is_string() || length < bounds.min || length > bounds.max) {
      if (bounds.max == max_integer) return fail("must be text");
      return fail(fmt::format("must be text of {} to {} characters", bounds.min, bounds.max));
    }
    if (bounds.alphabet.empty() || text.find_first_not_of(bounds.alphabet) == std::string::npos) return true;
    return fail(fmt::format("may hold only the characters {}", bounds.alphabet));
  }

  template <class T>
  bool read(const Json& json, std::optional<T>& value, const Bounds& bounds) {
    if (!json.is_null()) return read(json, value.emplace(), bounds);
    value.reset();
    return true;
  }

  template <List T>
  bool read(const Json& json, T& items, const Bounds& declared) {
    const Bounds bounds = list_bounds<T>(declared);
    if (!json.is_array() || json.size() < bounds.min_items || json.size() > bounds.max_items) {
      const std::string count = is_array<T> ? "" : fmt::format("{} to ", bounds.min_items);
      const std::string items_are = Integer<typename T::value_type>
                                        ? fmt::format("whole numbers from {} to {}", bounds.min, bounds.max)
                                        : "items";
      return fail(fmt::format("must be a list of {}{} {}", count, bounds.max_items, items_are));
    }
    if constexpr (!is_array<T>) items.resize(json.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
      if (!read(json[index], items[index], bounds)) return fail_within(fmt::format("[{}]", index));
    }
    return true;
  }

  template <class T>
  bool read(const Json& json, ByKind<T>& by_kind, const Bounds& bounds) {
    for (std::size_t kind = 0; kind < game::kind_count; ++kind) {
      const std::string_view letter = names<game::Kind>[kind];
      const auto found = json.find(letter);
      if (found == json.end()) return fail_as_missing(letter);
      if (!read(*found, by_kind.values[kind], bounds)) return fail_within(letter);
    }
    return true;
  }

  bool read(const Json& json, game::ActionSet& set, const Bounds& /*bounds*/) {
    std::vector<game::Action> actions;
    if (!read(json, actions, action_list)) return false;
    set = {};
    for (const game::Action action : actions) set.insert(action);
    return true;
  }

  bool read(const Json& json, HouseRules& rules, const Bounds& /*bounds*/) {
    const game::Rules* preset = game::presets().data();
    Patch<HouseRules> overrides;
    if (!json.is_object()) {
      if (!read_preset(json, preset)) return fail(mistake_.problem + "; or a table of house rules");
    } else {
      if (json.contains("preset") && !read_preset(json["preset"], preset)) return fail_within("preset");
      if (strict_ != Strict::nowhere && !knows_every_key<HouseRules>(json, "preset")) return false;
      if (!read_members(json, overrides.values, &overrides.present)) return false;
    }
    Checked<HouseRules> checked = override_rules(*preset, overrides);
    if (checked) {
      rules = std::move(*checked);
    } else {
      mistake_ = checked.error();
    }
    return static_cast<bool>(checked);
  }

  template <Record T>
  bool read(const Json& json, T& record, const Bounds& /*bounds*/) {
    return is_object_of<T>(json) && read_members(json, record, nullptr);
  }

  template <AnyPatch T>
  bool read(const Json& json, T& patch, const Bounds& /*bounds*/) {
    return is_object_of<typename T::Whole>(json) && read_members(json, patch.values, &patch.present);
  }

  // With `present`, the record is a patch: fields may be left out, and those that are not are noted there.
  template <Record T>
  bool read_members(const Json& json, T& record, FieldMask* present) {
    bool fine = true;
    for_each_field<T>([&](const auto& field, FieldMask bit) {
      if (!fine) return;
      if (const auto found = json.find(field.name); found != json.end()) {
        fine = read(*found, record.*field.member, field.bounds) || fail_within(field.name);
        if (present) *present |= bit;
      } else if (field.presence == Presence::key || (field.presence == Presence::required && !present)) {
        fine = fail_as_missing(field.name);
      }
    });
    return fine;
  }

  template <Record T>
  bool is_object_of(const Json& json) {
    if (!json.is_object()) return fail("must be an object");
    if (strict_ != Strict::everywhere) return true;
    // A record may name one more key, which its owner reads by hand.
    if constexpr (requires { T::other_key; }) return knows_every_key<T>(json, T::other_key);
    return knows_every_key<T>(json);
  }

  template <Record T>
  bool knows_every_key(const Json& json, std::string_view extra_key = {}) {
    std::vector<std::string_view> known;
    if (!extra_key.empty()) known.push_back(extra_key);
    for_each_field<T>([&](const auto& field, FieldMask) { known.push_back(field.name); });
    for (auto member = json.begin(); member != json.end(); ++member) {
      if (std::ranges::contains(known, member.key())) continue;
      fail(fmt::format("is not a known key. The keys are: {}", fmt::join(known, ", ")));
      return fail_within(plain_key(member.key()));
    }
    return true;
  }

  bool read_preset(const Json& json, const game::Rules*& preset) {
    preset = game::find_preset(text_of(json));
    return preset != nullptr || fail_as_none_of(preset_names());
  }

  static std::string_view text_of(const Json& json) {
    return json.is_string() ? json.get_ref<const std::string&>() : std::string_view{};
  }

  bool fail(std::string problem) {
    mistake_ = {"", std::move(problem)};
    return false;
  }
  bool fail_as_none_of(const auto& allowed) {
    return fail(fmt::format("must be one of: {}", fmt::join(allowed, ", ")));
  }
  bool fail_as_missing(std::string_view key) { return fail("is missing") || fail_within(key); }

  // The key is put together on the way out, so that reading costs nothing for it.
  bool fail_within(std::string_view outer) {
    const bool needs_dot = !mistake_.key.empty() && !mistake_.key.starts_with('[');
    mistake_.key = fmt::format("{}{}{}", outer, needs_dot ? "." : "", mistake_.key);
    return false;
  }

  Strict strict_;
  Mistake mistake_;
};

}  // namespace topout::wire
