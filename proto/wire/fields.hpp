#pragma once

#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>

// How a message declares its fields. A struct lists them once, in `fields()`; the reader, the writer, the JSON Schema
// and patches are all driven by that list.
namespace topout::wire {

// The largest integer that every JSON library holds exactly.
inline constexpr std::int64_t max_integer = (std::int64_t{1} << 53) - 1;

// In a list, the limits on a number or a text are those of each item.
struct Bounds {
  std::int64_t min = 0;  // Of a number, or of a text's length in characters.
  std::int64_t max = max_integer;
  std::size_t min_items = 0;
  std::size_t max_items = 0;
  std::string_view alphabet = {};  // If given, a text has only these characters, none of which JSON escapes.
};

enum class Presence : std::uint8_t {
  required,  // Except in a patch.
  optional,
  key,  // In a patch too.
};

template <class Owner, class Value>
struct Field {
  using Type = Value;

  std::string_view name;
  Value Owner::* member;
  Bounds bounds;
  Presence presence;
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(std::string_view name, Value Owner::* member, Bounds bounds = {}) {
  return {name, member, bounds, Presence::required};
}

template <class Owner, class Value>
constexpr Field<Owner, Value> optional_field(std::string_view name, Value Owner::* member, Bounds bounds = {}) {
  return {name, member, bounds, Presence::optional};
}

template <class Owner, class Value>
constexpr Field<Owner, Value> key_field(std::string_view name, Value Owner::* member, Bounds bounds = {}) {
  return {name, member, bounds, Presence::key};
}

template <class T>
concept Record = requires { T::fields(); };

// One bit a field, in the order of declaration.
using FieldMask = std::uint64_t;
inline constexpr FieldMask all_fields = ~FieldMask{0};

// Calls visit(field, its bit) for each field of T.
template <Record T, class Visit>
constexpr void for_each_field(Visit visit) {
  constexpr auto fields = T::fields();
  static_assert(std::tuple_size_v<decltype(fields)> <= 64);
  std::apply(
      [&](const auto&... each) {
        [[maybe_unused]] unsigned index = 0;
        (visit(each, FieldMask{1} << index++), ...);
      },
      fields);
}

}  // namespace topout::wire
