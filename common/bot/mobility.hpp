#pragma once

#include <array>
#include <span>

#include "game/fixed_queue.hpp"
#include "game/rules.hpp"
#include "game/shapes.hpp"

namespace topout::bot {

// Kicks can lift a piece without end under some house rules. Nothing is gained this far above the highest field.
inline constexpr int ceiling = game::max_height + 12;

// How many quarters clockwise an action turns a piece; 0 if it is no turn.
int quarters_of(game::Action action);

// One way of turning into an orientation.
struct Turn {
  int from = 0;
  game::Point corner_shift;  // How the corner of the piece's box moves when there is no kick.
  std::span<const game::Point> kicks;
};

// A kind of piece in one orientation.
struct Pose {
  const game::Shape* shape = nullptr;
  game::Cells cells;  // From the corner of its box.
  int twin = 0;       // The first orientation that looks the same; often this one.
  game::FixedQueue<Turn, 3> turns_into;
};

// How pieces can move under a rule set, worked out once for all the positions of a search.
struct Mobility {
  explicit Mobility(const game::Rules& rules);

  enum class Sideways : std::uint8_t { never, to_the_wall, by_columns };
  enum class Downwards : std::uint8_t {
    never,
    by_rows,
    by_pairs,          // `down` adds a gravity step, which stops at the floor
    by_pairs_or_lock,  // or locks there.
  };

  game::PerKind<std::array<Pose, 4>> poses;
  game::Spins spins;
  Sideways left;
  Sideways right;
  Downwards down;
  bool floor;
  bool roams;  // Well above the stack, a piece can get to every column in every orientation, and sink row by row.
};

}  // namespace topout::bot
