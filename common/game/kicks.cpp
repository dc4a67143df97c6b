#include "game/kicks.hpp"

#include <algorithm>

namespace topout::game {
namespace {

class Tries {
 public:
  constexpr Tries(std::initializer_list<Point> kicks = {}) : count_(kicks.size() + 1) {
    std::ranges::copy(kicks, offsets_.begin() + 1);
  }
  std::span<const Point> offsets() const { return {offsets_.data(), count_}; }

 private:
  std::array<Point, 6> offsets_{};
  std::size_t count_;
};

struct Turn {
  std::size_t from;
  std::size_t to;
  Tries common;
  Tries i_srs;
  Tries i_srs_plus;
};

// clang-format off
constexpr std::array<Turn, 12> turns = {{
  {0, 1, {{-1,0},{-1,1},{0,-2},{-1,-2}},        {{-2,0},{1,0},{-2,-1},{1,2}},  {{1,0},{-2,0},{-2,-1},{1,2}}},
  {1, 0, {{1,0},{1,-1},{0,2},{1,2}},            {{2,0},{-1,0},{2,1},{-1,-2}},  {{-1,0},{2,0},{-1,-2},{2,1}}},
  {1, 2, {{1,0},{1,-1},{0,2},{1,2}},            {{-1,0},{2,0},{-1,2},{2,-1}},  {{-1,0},{2,0},{-1,2},{2,-1}}},
  {2, 1, {{-1,0},{-1,1},{0,-2},{-1,-2}},        {{1,0},{-2,0},{1,-2},{-2,1}},  {{-2,0},{1,0},{-2,1},{1,-2}}},
  {2, 3, {{1,0},{1,1},{0,-2},{1,-2}},           {{2,0},{-1,0},{2,1},{-1,-2}},  {{2,0},{-1,0},{2,1},{-1,-2}}},
  {3, 2, {{-1,0},{-1,-1},{0,2},{-1,2}},         {{-2,0},{1,0},{-2,-1},{1,2}},  {{1,0},{-2,0},{1,2},{-2,-1}}},
  {3, 0, {{-1,0},{-1,-1},{0,2},{-1,2}},         {{1,0},{-2,0},{1,-2},{-2,1}},  {{1,0},{-2,0},{1,-2},{-2,1}}},
  {0, 3, {{1,0},{1,1},{0,-2},{1,-2}},           {{-1,0},{2,0},{-1,2},{2,-1}},  {{-1,0},{2,0},{2,-1},{-1,2}}},
  {0, 2, {{0,1},{1,1},{-1,1},{1,0},{-1,0}},     {},                            {Point{0,1}}},
  {2, 0, {{0,-1},{-1,-1},{1,-1},{-1,0},{1,0}},  {},                            {Point{0,-1}}},
  {1, 3, {{1,0},{1,2},{1,1},{0,2},{0,1}},       {},                            {Point{1,0}}},
  {3, 1, {{-1,0},{-1,2},{-1,1},{0,2},{0,1}},    {},                            {Point{-1,0}}},
}};
// clang-format on

constexpr auto turns_by_orientation = [] {
  std::array<std::array<const Turn*, 4>, 4> table{};
  for (const Turn& turn : turns) table[turn.from][turn.to] = &turn;
  return table;
}();

constexpr Tries in_place;

}  // namespace

std::span<const Point> kicks_for(Kicks kicks, Kind kind, int from, int to) {
  if (kicks == Kicks::none) return in_place.offsets();
  const Turn& turn = *turns_by_orientation[static_cast<std::size_t>(from)][static_cast<std::size_t>(to)];
  if (kind != Kind::I) return turn.common.offsets();
  return (kicks == Kicks::srs ? turn.i_srs : turn.i_srs_plus).offsets();
}

}  // namespace topout::game
