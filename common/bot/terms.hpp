#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// What a position is judged by. A term is one weight, which multiplies a count, or a table that a count picks from.
// The last entry of a table stands for all that is beyond it.
namespace topout::bot {

// Values are in hundredths of a row of attack.
inline constexpr int value_of_a_row = 100;

enum class Term : std::uint8_t {
  // The position as it stands.
  height,
  headroom,
  headroom_at_door,
  garbage_due,
  spare,
  chain,
  combo,
  pieces_to_all_clear,
  // T-slots. The terms after these look at the stack as it will be once they are spent.
  flat_slot,
  deep_slot,
  t_supply,
  // Holes.
  cells,
  holes,
  hole_runs,
  holed_rows,
  few_holed_rows,
  holed_row_transitions,
  cover,
  cover_of_top_hole,
  overhangs,
  notch,
  // The surface. The well is the lowest column.
  bumps,
  relief,
  parity,
  well_place,
  well_mouth,
  ready_rows,
  i_supply,
  pits,
  unevenness,
};

struct TermShape {
  std::string_view name;
  int columns = 1;
  int rows = 1;
};

// In the order of the enumeration.
inline constexpr auto term_shapes = std::to_array<TermShape>({
    {"height"},
    {"headroom, less incoming rows", 18},
    {"headroom where pieces appear, less incoming rows", 10},
    {"rows of garbage incoming or risen"},
    {"spare piece: I O T J L S Z", 7},
    {"difficult clears in a row", 2},
    {"clears in a row", 6},
    {"pieces that an all clear needs", 9},
    {"flat T-slot: cells missing, by rows from one", 8, 2},
    {"deep T-slot: cells missing, by rows from one", 8, 3},
    {"wait for a T, by slots; without a spare T, then with one", 8, 6},
    {"cells"},
    {"holes"},
    {"upright runs of holes"},
    {"rows with holes"},
    {"the same, for the first few", 4},
    {"changes between filled and empty along those rows"},
    {"cells on each column's top hole"},
    {"rows on the highest hole", 7},
    {"holes open to a side: by one column, by two", 2},
    {"notch for a deep T-slot: how far the wall behind it rises", 4},
    {"steps in height, but for the well's"},
    {"a column's two neighbours, the lower by the higher: the well, -3 to +4, a wall", 10, 10},
    {"excess of one colour of a chequerboard", 5},
    {"the well's distance from a wall, by its depth", 5, 3},
    {"the step beyond the well's low side, and its high side (-1 to +2), by their difference", 16, 4},
    {"rows that are full but for the well", 9},
    {"wait for an I, in twos: under four rows ready, then four; without a spare I, then with one", 4, 4},
    {"pits one column wide: 1 for the top cell of each, 2 for the next, and so on"},
    {"squares of the columns' heights above the well, in eights"},
});

static_assert(term_shapes.size() == static_cast<std::size_t>(Term::unevenness) + 1);

// Where each term's weights begin, and last how many there are in all.
inline constexpr auto term_starts = [] {
  std::array<int, term_shapes.size() + 1> starts{};
  for (std::size_t term = 0; term < term_shapes.size(); ++term) {
    starts[term + 1] = starts[term] + term_shapes[term].columns * term_shapes[term].rows;
  }
  return starts;
}();

using Weights = std::array<std::int16_t, term_starts.back()>;

// For a player who looks ahead and builds for spins, and for one who only means to survive.
extern const Weights attacking_weights;
extern const Weights steady_weights;

}  // namespace topout::bot
