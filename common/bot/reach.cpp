#include "bot/reach.hpp"

#include <algorithm>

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

RowSet under_open_sky(RowSet free) { return below_ceiling & ~rows_below(height_of(~free & below_ceiling)); }

unsigned bit_of(game::Spin spin) { return 1U << static_cast<unsigned>(spin); }

}  // namespace

Reach::Reach(const Mobility& mobility, const Stack& stack, const game::Piece& start, game::Spin spin)
    : mobility_(mobility),
      poses_(mobility.poses[index_of(start.kind)]),
      stack_(stack),
      start_(start),
      start_spin_(spin) {
  const game::Shape& shape = *pose(start.orientation).shape;
  const game::Point corner = start.origin + shape.low;
  if (corner.y >= ceiling || !stack.fits(shape, start.origin)) return;
  find_free_positions();

  // From high enough, all that lies under open sky is reached, and only what is under an overhang needs a search.
  const bool roams = mobility.roams && corner.y > stack.height() + longest_kick;
  if (const Lane lane{start.orientation, corner.x}; !roams) reached_[lane] = sunk(row_bit(corner.y), free_[lane]);
  std::array<Lane, std::size_t{4} * game::max_width> unfinished;
  std::size_t count = 0;
  for (int orientation = 0; orientation < 4; ++orientation) {
    for (Lane lane{orientation, 0}; lane.x < stack.width(); ++lane.x) {
      if (roams) reached_[lane] = under_open_sky(free_[lane]);
      unfinished[count] = lane;
      count += reached_[lane] == (free_[lane] & below_ceiling) ? 0 : 1;
    }
  }
  spread(std::span(unfinished).first(count));

  for (int orientation = 0; orientation < 4; ++orientation) {
    const int twin = pose(orientation).twin;
    for (Lane lane{orientation, 0}; lane.x < stack.width(); ++lane.x) {
      const bool has_sunk = mobility.down == Mobility::Downwards::by_rows;
      landings_[{twin, lane.x}] |=
          (has_sunk ? reached_[lane] : with_falls(reached_[lane], free_[lane])) & grounded(free_[lane]);
    }
  }
}

int Reach::count() const {
  int count = 0;
  for (int orientation = 0; orientation < 4; ++orientation) {
    if (pose(orientation).twin != orientation) continue;
    for (int x = 0; x < stack_.width(); ++x) count += std::popcount(landings_[{orientation, x}]);
  }
  return count;
}

void Reach::find_free_positions() {
  for (int orientation = 0; orientation < 4; ++orientation) {
    const game::Shape& shape = *pose(orientation).shape;
    game::Cells cells = shape.cells;
    for (game::Point& cell : cells) cell = {cell.x - shape.low.x, cell.y - shape.low.y};
    const int columns = stack_.width() - (shape.high.x - shape.low.x);
    for (int x = 0; x < columns; ++x) {
      const auto blocking = [&](game::Point cell) { return stack_.column(x + cell.x) >> cell.y; };
      free_[{orientation, x}] =
          ever_free & ~(blocking(cells[0]) | blocking(cells[1]) | blocking(cells[2]) | blocking(cells[3]));
    }
  }
}

void Reach::spread(std::span<Lane> lanes) {
  for (bool grew = true; grew;) {
    grew = false;
    std::size_t unfinished = 0;
    for (const Lane lane : lanes) {
      const auto take = [&](RowSet rows) {
        if (rows == 0) return;
        reached_[lane] |= sunk(rows, free_[lane]);
        grew = true;
      };
      const auto wanted = [&] { return free_[lane] & below_ceiling & ~reached_[lane]; };
      take(shifted_into(lane) & wanted());
      if (wanted() != 0) take(turned_into(lane, wanted()));
      if (wanted() != 0) lanes[unfinished++] = lane;
    }
    lanes = lanes.first(unfinished);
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

Reach::SpinSet Reach::spins_at(Lane lane, int y) const {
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
