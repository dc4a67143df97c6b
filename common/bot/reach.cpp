#include "bot/reach.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "bot/hot.hpp"

namespace topout::bot {
namespace {

// A turn and its kick move a piece's corner by this many rows at most. The top rows of a word are never free, so a
// rotation of the word does for a shift either way.
constexpr int longest_kick = 4;
constexpr RowSet below_ceiling = rows_below(ceiling);
constexpr RowSet ever_free = rows_below(ceiling + longest_kick);

RowSet grounded(RowSet free) { return free & ~(free << 1); }

// The rows, and those that a fall from them passes through.
RowSet with_falls(RowSet rows, RowSet free) {
  for (int distance = 1; distance < ceiling; distance *= 2) {
    rows |= rows >> distance & free;
    free &= free >> distance;
  }
  return rows;
}

// Lanes are taken a few at a time, in loops of a fixed length that a compiler turns into vector instructions.
constexpr int block = 4;
static_assert(game::max_width % block == 0);

void in_block(int first, auto visit) {
#pragma GCC unroll 4
  for (int x = 0; x < block; ++x) visit(first + x);
}

unsigned bit_of(game::Spin spin) { return 1U << static_cast<unsigned>(spin); }

}  // namespace

// Gives each lane those of the rows at which the piece clears the obstacles that `obstacles_in` finds in the columns.
void Reach::find_fits(Lanes& lanes, RowSet rows, auto obstacles_in) const {
  std::array<RowSet, game::max_width + block> obstacles;
  obstacles.fill(~RowSet{0});
  std::ranges::transform(stack_.columns(), obstacles.begin(), obstacles_in);
  for (int orientation = 0; orientation < 4; ++orientation) {
    const game::Cells cells = pose(orientation).cells;
    for (int first = 0; first < stack_.width(); first += block) {
      const auto blocked = [&](std::ptrdiff_t x, game::Point cell) { return obstacles.begin()[x + cell.x] >> cell.y; };
      in_block(first, [&](int x) {
        lanes[{orientation, x}] =
            rows & ~(blocked(x, cells[0]) | blocked(x, cells[1]) | blocked(x, cells[2]) | blocked(x, cells[3]));
      });
    }
  }
}

Reach::Reach(const Mobility& mobility, const Stack& stack, const game::Piece& start, game::Spin spin)
    : mobility_(mobility),
      poses_(mobility.poses[index_of(start.kind)]),
      stack_(stack),
      start_(start),
      start_spin_(spin) {
  explore();
}

TOPOUT_HOT void Reach::explore() {
  const game::Shape& shape = *pose(start_.orientation).shape;
  const game::Point corner = start_.origin + shape.low;
  if (corner.y >= ceiling || !stack_.fits(shape, start_.origin)) return;
  find_fits(free_, ever_free, [](RowSet column) { return column; });

  // From high enough, all that lies under open sky is reached, and only what is under an overhang needs a search.
  if (mobility_.roams && corner.y > stack_.height() + longest_kick) {
    find_fits(reached_, below_ceiling, [](RowSet column) { return rows_below(height_of(column)); });
  } else {
    const Lane lane{start_.orientation, corner.x};
    reached_[lane] = sunk(row_bit(corner.y), free_[lane]);
  }
  spread();
  find_landings();
}

TOPOUT_HOT int Reach::count() const {
  int count = 0;
  for (int orientation = 0; orientation < 4; ++orientation) {
    if (pose(orientation).twin != orientation) continue;
    for (int x = 0; x < stack_.width(); ++x) count += std::popcount(landings_[{orientation, x}]);
  }
  return count;
}

void Reach::spread() {
  const auto wanted = [&](Lane lane) { return free_[lane] & below_ceiling & ~reached_[lane]; };
  std::array<Lane, std::size_t{4} * game::max_width> unfinished;
  std::size_t count = 0;
  for (int orientation = 0; orientation < 4; ++orientation) {
    for (int first = 0; first < stack_.width(); first += block) {
      RowSet any = 0;
      in_block(first, [&](int x) { any |= wanted({orientation, x}); });
      if (any == 0) continue;
      in_block(first, [&](int x) {
        unfinished[count] = {orientation, x};
        count += wanted({orientation, x}) == 0 ? 0 : 1;
      });
    }
  }

  for (bool grew = true; grew;) {
    grew = false;
    for (const Lane lane : std::span(unfinished).first(std::exchange(count, 0))) {
      const auto take = [&](RowSet rows) {
        if (rows == 0) return;
        reached_[lane] |= sunk(rows, free_[lane]);
        grew = true;
      };
      take(shifted_into(lane) & wanted(lane));
      if (wanted(lane) != 0) take(turned_into(lane, wanted(lane)));
      if (wanted(lane) != 0) unfinished[count++] = lane;
    }
  }
}

void Reach::find_landings() {
  const bool has_sunk = mobility_.down == Mobility::Downwards::by_rows;
  for (int orientation = 0; orientation < 4; ++orientation) {
    const int twin = pose(orientation).twin;
    for (int first = 0; first < stack_.width(); first += block) {
      std::array<RowSet, block> rows{};
      in_block(0, [&](int x) { rows[x] = reached_[{orientation, first + x}]; });
      if (!has_sunk) in_block(0, [&](int x) { rows[x] = with_falls(rows[x], free_[{orientation, first + x}]); });
      in_block(0, [&](int x) { rows[x] &= grounded(free_[{orientation, first + x}]); });
      in_block(0, [&](int x) { landings_[{twin, first + x}] |= rows[x]; });
    }
  }
}

RowSet Reach::shifted_into(Lane lane) const {
  const auto arriving = [&](Mobility::Sideways way, int direction) -> RowSet {
    if (way == Mobility::Sideways::by_columns) return reached_[lane.beside(-direction)];
    return way == Mobility::Sideways::to_the_wall ? slid_into(lane, direction) : 0;
  };
  return arriving(mobility_.left, -1) | arriving(mobility_.right, 1);
}

RowSet Reach::slid_into(Lane lane, int direction) const {
  RowSet rows = 0;
  RowSet clear_run = ~free_[lane.beside(direction)];
  for (Lane from = lane.beside(-direction); clear_run != 0; from = from.beside(-direction)) {
    rows |= reached_[from] & clear_run;
    clear_run &= free_[from];
  }
  return rows;
}

RowSet Reach::turned_into(Lane lane, RowSet wanted) const {
  RowSet rows = 0;
  for (const Turn& turn : pose(lane.orientation).turns_into) {
    for (std::size_t kick = 0; kick < turn.kicks.size(); ++kick) rows |= kicked_into(lane, turn, kick, wanted);
  }
  return rows;
}

// Those of the wanted rows at which a turn ends by this kick, since none before it fits.
RowSet Reach::kicked_into(Lane lane, const Turn& turn, std::size_t kick, RowSet wanted) const {
  const game::Point taken = turn.kicks[kick];
  const game::Point shift = turn.corner_shift + taken;
  RowSet rows = wanted & std::rotl(reached_[{turn.from, lane.x - shift.x}], shift.y);
  if (rows == 0) return 0;
  for (const game::Point earlier : turn.kicks.first(kick)) {
    rows &= ~std::rotl(free_[lane.beside(earlier.x - taken.x)], taken.y - earlier.y);
  }
  return rows;
}

// The rows, and those to which actions can lower the piece from them without locking it.
RowSet Reach::sunk(RowSet rows, RowSet free) const {
  using enum Mobility::Downwards;
  if (mobility_.down == by_rows) return with_falls(rows, free);
  for (RowSet latest = mobility_.down == never ? 0 : rows; latest != 0; rows |= latest) {
    const RowSet one_lower = latest >> 1 & free;
    latest = (one_lower >> 1 & free) | (mobility_.down == by_pairs ? one_lower & grounded(free) : 0);
  }
  return mobility_.floor ? rows | (with_falls(rows, free) & grounded(free)) : rows;
}

TOPOUT_HOT Reach::SpinSet Reach::spins_at(Lane lane, int y) const {
  // A kick decides only which kind of spin it is.
  const game::Shape& shape = *pose(lane.orientation).shape;
  if (game::judge_spin(mobility_.spins, stack_, shape, piece_at(lane, y), {}) == game::Spin::none) return no_spin;
  SpinSet spins = 0;
  for (int orientation = lane.orientation; orientation < 4; ++orientation) {
    if (pose(orientation).twin == lane.orientation) spins |= spins_arriving({orientation, lane.x}, y);
  }
  return spins;
}

Reach::SpinSet Reach::spins_arriving(Lane lane, int y) const {
  const game::Piece piece = piece_at(lane, y);
  SpinSet spins = piece == start_ ? bit_of(start_spin_) : 0;
  const RowSet fallen_into = with_falls(reached_[lane], free_[lane]) >> 1;
  if (((fallen_into | shifted_into(lane)) & row_bit(y)) != 0) spins |= no_spin;
  const Pose& arrived = pose(lane.orientation);
  for (const Turn& turn : arrived.turns_into) {
    for (std::size_t kick = 0; kick < turn.kicks.size(); ++kick) {
      if (kicked_into(lane, turn, kick, row_bit(y)) == 0) continue;
      spins |= bit_of(game::judge_spin(mobility_.spins, stack_, *arrived.shape, piece, turn.kicks[kick]));
    }
  }
  return spins;
}

}  // namespace topout::bot
