#pragma once

#include <array>
#include <cstdint>

#include "game/types.hpp"

namespace topout::console {

// A colour, chosen for each depth that a terminal may have. Rounding to the nearest would turn dark shades grey.
struct Ink {
  std::uint32_t rgb = 0;
  std::uint8_t of_256 = 0;
  std::uint8_t of_16 = 0;

  bool operator==(const Ink&) const = default;
};

namespace ink {

inline constexpr Ink background{0x12141c, 233, 0};
inline constexpr Ink well{0x07080d, 16, 0};
inline constexpr Ink grid{0x2a2e3f, 237, 8};
inline constexpr Ink frame{0x59607d, 60, 7};
inline constexpr Ink muted{0x8b92ad, 103, 7};
inline constexpr Ink text{0xe9ecf5, 255, 15};
inline constexpr Ink grey{0x6b7083, 242, 7};
inline constexpr Ink accent{0x4fd6f0, 81, 14};
inline constexpr Ink good{0x62d96b, 77, 10};
inline constexpr Ink notice{0xf7d544, 221, 11};
inline constexpr Ink danger{0xff5566, 203, 9};

struct PieceInks {
  Ink block;
  Ink ghost;
};

constexpr PieceInks of_piece(game::Color color) {
  constexpr std::array<PieceInks, 9> by_color{{
      {{0x35cfee, 45, 14}, {0x164a58, 23, 6}},    // cyan
      {{0xf7d23e, 220, 11}, {0x54491c, 58, 3}},   // yellow
      {{0xb163ec, 135, 5}, {0x42295c, 54, 5}},    // purple
      {{0x4679f2, 33, 12}, {0x1e3166, 18, 4}},    // blue
      {{0xf79433, 208, 3}, {0x573619, 94, 3}},    // orange
      {{0x5bd161, 77, 10}, {0x224c29, 22, 2}},    // green
      {{0xf04a5c, 197, 9}, {0x581f28, 52, 1}},    // red
      {{0xee5fd0, 206, 13}, {0x56254f, 53, 5}},   // magenta
      {{0xe9ecf5, 255, 15}, {0x484a54, 239, 7}},  // white
  }};
  return by_color[static_cast<std::size_t>(color)];
}

// Team 0 is no team.
constexpr Ink of_team(int team) {
  using enum game::Color;
  constexpr std::array by_team{white, cyan, orange, green, magenta, yellow, blue, red, purple};
  return of_piece(by_team[team]).block;
}

}  // namespace ink
}  // namespace topout::console
