#pragma once

#include <array>
#include <optional>
#include <type_traits>
#include <vector>

#include "wire/room_view.hpp"

// The kinds of type that a field can have, for the reader, the writer and the schema to tell apart.
namespace topout::wire {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <class... Arguments, template <class...> class Template>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t Size>
inline constexpr bool is_array<std::array<T, Size>> = true;

template <class T>
concept Integer = std::is_integral_v<T> && !std::is_same_v<T, bool>;
template <class T>
concept Enum = std::is_enum_v<T>;
template <class T>
concept List = is_array<T> || is_a<T, std::vector>;
template <class T>
concept Message = requires { T::type; };

// The bounds of a list of this type, with its number of items.
template <List T>
constexpr Bounds list_bounds(Bounds bounds) {
  if constexpr (is_array<T>) bounds.min_items = bounds.max_items = std::tuple_size_v<T>;
  return bounds;
}

// An action set is written as a list, in which a name may be repeated.
inline constexpr Bounds action_list{.min_items = 1, .max_items = 2 * game::action_count};

}  // namespace topout::wire
