#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string_view>

// The vocabulary of the game. x runs from 0 at the left, y from 0 at the floor, and up is positive.
namespace topout::game {

using Tick = std::int32_t;
inline constexpr Tick ticks_per_second = 60;
inline constexpr Tick never = std::numeric_limits<Tick>::max();

inline constexpr int max_width = 16;
inline constexpr int max_height = 40;
inline constexpr int max_previews = 8;
inline constexpr int max_players = 100;

enum class Kind : std::uint8_t { I, O, T, J, L, S, Z };
inline constexpr std::string_view kind_letters = "IOTJLSZ";
inline constexpr std::size_t kind_count = kind_letters.size();

constexpr std::size_t index_of(Kind kind) { return static_cast<std::size_t>(kind); }
constexpr char letter_of(Kind kind) { return kind_letters[index_of(kind)]; }
constexpr std::optional<Kind> kind_of(char letter) {
  const auto index = kind_letters.find(letter);
  if (index == std::string_view::npos) return std::nullopt;
  return static_cast<Kind>(index);
}

template <class T>
using PerKind = std::array<T, kind_count>;

struct Point {
  int x = 0;
  int y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  bool operator==(const Point&) const = default;
};

inline constexpr Point leftward{-1, 0};
inline constexpr Point rightward{1, 0};
inline constexpr Point downward{0, -1};
inline constexpr Point upward{0, 1};
inline constexpr std::array sides = {leftward, rightward, downward, upward};

using Cells = std::array<Point, 4>;

// A piece as it is dealt, before it has a place.
struct Deal {
  Kind kind = Kind::I;
  std::uint8_t orientation = 0;

  bool operator==(const Deal&) const = default;
};

struct Piece {
  Kind kind = Kind::I;
  Point origin;
  int orientation = 0;  // Quarter turns clockwise, 0-3.

  constexpr Piece moved(Point offset) const { return {kind, origin + offset, orientation}; }
  constexpr Piece turned(int quarters) const { return {kind, origin, (orientation + quarters) & 3}; }
  bool operator==(const Piece&) const = default;
};

enum class Action : std::uint8_t { left, right, left_wall, right_wall, cw, ccw, flip, down, floor, drop, hold };
inline constexpr std::size_t action_count = 11;

class ActionSet {
 public:
  constexpr ActionSet() = default;
  constexpr ActionSet(std::initializer_list<Action> actions) {
    for (const Action action : actions) insert(action);
  }
  static constexpr ActionSet all() {
    ActionSet set;
    set.bits_ = (1U << action_count) - 1;
    return set;
  }

  constexpr void insert(Action action) { bits_ |= bit(action); }
  constexpr bool contains(Action action) const { return (bits_ & bit(action)) != 0; }
  bool operator==(const ActionSet&) const = default;

 private:
  static constexpr unsigned bit(Action action) { return 1U << static_cast<unsigned>(action); }

  unsigned bits_ = 0;
};

enum class Spin : std::uint8_t { none, mini, full };

enum class Color : std::uint8_t { cyan, yellow, purple, blue, orange, green, red, magenta, white };

// Why an engine stopped.
enum class Ending : std::uint8_t { block_out, lock_out, gate_filled, pushed_out, forfeit, goal };

enum class Targeting : std::uint8_t { even, random, attackers };

}  // namespace topout::game
