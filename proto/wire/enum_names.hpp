#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "game/rules.hpp"
#include "game/types.hpp"

// The spelling of each enumerator, on the wire and in files.
namespace topout::wire {

template <class... Names>
constexpr auto spelled(Names... each) {
  return std::array<std::string_view, sizeof...(Names)>{each...};
}

// Specialised for each enum, in the order of its enumerators.
template <class Enum>
inline constexpr auto names = nullptr;

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names<Enum>[std::to_underlying(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  for (std::size_t index = 0; index < names<Enum>.size(); ++index) {
    if (names<Enum>[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

template <>
inline constexpr auto names<game::Kind> = spelled("I", "O", "T", "J", "L", "S", "Z");
template <>
inline constexpr auto names<game::Action> =
    spelled("left", "right", "left_wall", "right_wall", "cw", "ccw", "flip", "down", "floor", "drop", "hold");
template <>
inline constexpr auto names<game::Spin> = spelled("none", "mini", "full");
template <>
inline constexpr auto names<game::Color> =
    spelled("cyan", "yellow", "purple", "blue", "orange", "green", "red", "magenta", "white");
template <>
inline constexpr auto names<game::Ending> =
    spelled("block_out", "lock_out", "gate_filled", "pushed_out", "forfeit", "goal");
template <>
inline constexpr auto names<game::Targeting> = spelled("even", "random", "attackers");
template <>
inline constexpr auto names<game::Shapes> = spelled("guideline", "pivot", "box");
template <>
inline constexpr auto names<game::Dealing> = spelled("bag", "uniform");
template <>
inline constexpr auto names<game::Kicks> = spelled("none", "srs", "srs_plus");
template <>
inline constexpr auto names<game::Spins> = spelled("none", "t", "all");
template <>
inline constexpr auto names<game::DownAction> = spelled("moves", "locks_when_blocked", "adds_gravity_step");
template <>
inline constexpr auto names<game::ExtraEnding> = spelled("nothing", "lock_out", "gate_filled");

}  // namespace topout::wire
