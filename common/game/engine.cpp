#include "game/engine.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "game/kicks.hpp"
#include "game/spin.hpp"

namespace topout::game {

namespace {

struct Motion {
  Point offset;
  int quarters = 0;
};

// In the order of the actions.
constexpr std::array<Motion, action_count> motions = {
    {{leftward}, {rightward}, {leftward}, {rightward}, {{}, 1}, {{}, 3}, {{}, 2}, {downward}}};

// The allowed actions that are one motion and no more.
ActionSet plain_moves_of(const Rules& rules) {
  ActionSet plain;
  for (const Action action : {Action::left, Action::right, Action::cw, Action::ccw, Action::flip, Action::down}) {
    const bool does_more = action == Action::down && rules.down == DownAction::adds_gravity_step;
    if (rules.actions.contains(action) && !does_more) plain.insert(action);
  }
  return plain;
}

}  // namespace

Engine::Engine(const Rules& rules, Mode mode, const EngineState& state)
    : rules_(&rules),
      shapes_(&shape_set(rules.shapes)),
      mode_(mode),
      plain_moves_(plain_moves_of(rules)),
      state_(state),
      speed_(find_speed()) {
  if (state.piece) put(*state.piece, shapes_->of(*state.piece));
}

void Engine::deal(Deal deal) {
  state_.next.push(deal);
  if (!state_.piece && state_.pause_ticks == 0 && !over()) spawn_next();
}

bool Engine::queue_garbage(Packet packet) {
  if (over() || state_.garbage.full()) return false;
  state_.garbage.push(packet);
  return true;
}

void Engine::forfeit() {
  if (!over()) end(Ending::forfeit);
}

int Engine::incoming() const {
  int rows = 0;
  for (const Packet& packet : state_.garbage) rows += packet.rows;
  return rows;
}

// Actions

// Most actions move a piece through the open, where none can kick, spin or lock it. They share one path, from a table,
// since a processor cannot guess a player's next key.
std::optional<Lock> Engine::apply(Action action) {
  if (state_.piece && plain_moves_.contains(action)) {
    const Motion& motion = motions[std::to_underlying(action)];
    const Piece moved = state_.piece->moved(motion.offset).turned(motion.quarters);
    if (const Shape& moved_shape = shapes_->of(moved); state_.board.is_in_the_open(moved_shape, moved.origin)) {
      arrive(moved, moved_shape, Spin::none, {-motion.offset.y, rules_->down_score});
      return std::nullopt;
    }
  }
  return apply_anywhere(action);
}

std::optional<Lock> Engine::apply_anywhere(Action action) {
  if (!state_.piece || !rules_->actions.contains(action)) return std::nullopt;
  const Motion motion = motions[std::to_underlying(action)];
  // clang-format off
  switch (action) {
    case Action::left:
    case Action::right:      shift(motion.offset.x, 1); break;
    case Action::left_wall:
    case Action::right_wall: shift(motion.offset.x, max_width); break;
    case Action::cw:
    case Action::ccw:
    case Action::flip:       turn(motion.quarters); break;
    case Action::hold:       hold(); break;
    case Action::down:       return press_down();
    case Action::floor:      fall({drop_distance(), rules_->down_score}); break;
    case Action::drop:       fall({drop_distance(), rules_->drop_score}); return lock();
  }
  // clang-format on
  return std::nullopt;
}

// Every change of the piece's place or shape ends here.
inline void Engine::put(Piece piece, const Shape& shape) {
  *state_.piece = piece;
  shape_ = &shape;
  resting_ = !state_.board.is_far_below(shape, piece.origin) && rules_->lock_delay_ticks > 0 && !can_move(downward);
  if (resting_) floats_until_ = 0;
}

inline void Engine::take_piece() {
  state_.piece.reset();
  floats_until_ = 0;
}

// What follows from any shift, turn or fall.
inline void Engine::arrive(Piece piece, const Shape& shape, Spin spin, Descent descent) {
  put(piece, shape);
  PieceTimers& timers = state_.timers;
  timers.spin = spin;
  add_score(std::int64_t{descent.rows} * descent.score_a_row);
  const int row = piece.origin.y + shape.low.y;
  const bool has_rested = timers.rest_ticks > 0 || timers.resets > 0;
  if (has_rested && row < timers.lowest_row) {
    timers.rest_ticks = 0;
    timers.resets = 0;
  } else if (timers.rest_ticks > 0 && descent.rows == 0 && timers.resets < rules_->lock_resets) {
    timers.rest_ticks = 0;
    ++timers.resets;
  }
  timers.lowest_row = std::min(timers.lowest_row, row);
}

void Engine::shift(int direction, int most_columns) {
  int columns = 0;
  while (columns < most_columns && can_move({(columns + 1) * direction, 0})) ++columns;
  if (columns > 0) arrive(state_.piece->moved({columns * direction, 0}), shape(), Spin::none, {});
}

void Engine::turn(int quarters) {
  const Piece turned = state_.piece->turned(quarters);
  const Shape& turned_shape = shapes_->of(turned);
  for (const Point kick : kicks_for(rules_->kicks, turned.kind, state_.piece->orientation, turned.orientation)) {
    if (const Piece kicked = turned.moved(kick); state_.board.fits(turned_shape, kicked.origin)) {
      return arrive(kicked, turned_shape, judge_spin(rules_->spins, state_.board, turned_shape, kicked, kick), {});
    }
  }
}

inline void Engine::fall(Descent descent) {
  if (descent.rows > 0) arrive(state_.piece->moved({0, -descent.rows}), shape(), Spin::none, descent);
}

std::optional<Lock> Engine::press_down() {
  const bool was_free = can_move(downward);
  if (was_free) fall({1, rules_->down_score});
  if (rules_->down == DownAction::locks_when_blocked && !was_free) return lock();
  if (rules_->down == DownAction::adds_gravity_step) {
    state_.timers.fall = 0;
    if (can_move(downward)) {
      fall({1, 0});
    } else if (rules_->lock_delay_ticks == 0) {
      return lock();
    }
  }
  return std::nullopt;
}

void Engine::hold() {
  if (state_.hold_used) return;
  state_.hold_used = true;
  std::optional<Kind> coming = std::exchange(state_.hold, state_.piece->kind);
  take_piece();
  if (!coming && !state_.next.empty()) coming = state_.next.pop().kind;
  if (coming) spawn({*coming});
}

// Time

Engine::Speed Engine::find_speed() const {
  const bool by_lines = mode_.alone && rules_->solo_speed_step_lines > 0;
  const Tick ticks_a_step = rules_->speed_step_seconds * ticks_per_second;
  const int steps = by_lines ? state_.totals.lines / rules_->solo_speed_step_lines : state_.tick / ticks_a_step;
  const std::int64_t next_step = by_lines ? never : std::int64_t{steps + 1} * ticks_a_step;
  return {.level = steps + 1,
          .fall_per_row = ticks_per_second * value_at(rules_->row_ms, steps),
          .until = static_cast<Tick>(std::min<std::int64_t>(next_step, never))};
}

inline void Engine::move_clock(Tick steps) {
  state_.tick += steps;
  if (state_.tick >= speed_.until) speed_ = find_speed();
}

Tick Engine::next_change() const {
  if (state_.pause_ticks > 0) return state_.tick + state_.pause_ticks;
  if (!state_.piece) return never;
  Tick steps = (speed_.fall_per_row - state_.timers.fall + fall_per_tick - 1) / fall_per_tick;
  if (resting_) steps = std::min(steps, rules_->lock_delay_ticks - state_.timers.rest_ticks);
  return std::min(state_.tick + std::max(steps, 1), speed_.until);
}

std::optional<Lock> Engine::step_to(Tick tick) {
  while (state_.tick < tick && !over()) {
    skip(std::min(next_change() - 1, tick) - state_.tick);
    if (state_.tick == tick) break;
    const std::optional<Lock> locked = step();
    move_clock(1);
    if (locked) return locked;
  }
  note_floating();
  return std::nullopt;
}

inline void Engine::note_floating() { floats_until_ = state_.piece && !resting_ ? next_change() : 0; }

// Takes steps that are known to change only counters.
inline void Engine::skip(Tick steps) {
  if (steps == 0) return;
  move_clock(steps);
  if (state_.pause_ticks > 0) state_.pause_ticks -= steps;
  if (!state_.piece) return;
  state_.timers.fall += steps * fall_per_tick;
  if (resting_) state_.timers.rest_ticks += steps;
}

std::optional<Lock> Engine::step() {
  if (state_.pause_ticks > 0) {
    if (--state_.pause_ticks == 0) spawn_next();
    return std::nullopt;
  }
  PieceTimers& timers = state_.timers;
  timers.fall += fall_per_tick;
  if (const int per_row = speed_.fall_per_row; timers.fall >= per_row) {
    const int rows = timers.fall / per_row;
    const int free_rows = drop_distance();
    fall({std::min(rows, free_rows), 0});
    if (rows > free_rows && rules_->lock_delay_ticks == 0) return lock();
    timers.fall = rows > free_rows ? 0 : timers.fall % per_row;
  }
  if (!resting_) return std::nullopt;
  if (++timers.rest_ticks >= rules_->lock_delay_ticks) return lock();
  return std::nullopt;
}

// A lock

[[gnu::flatten]] std::optional<Lock> Engine::lock() {
  const Piece piece = *state_.piece;
  const int lowest_row = piece.origin.y + shape().low.y;
  state_.board.place(shape(), piece.origin, piece.kind);
  take_piece();
  state_.hold_used = false;

  const Board::Cleared cleared = state_.board.clear_full_rows();
  std::optional<Lock> made(std::in_place);
  Lock& lock = *made;
  lock = {.tick = state_.tick,
          .kind = piece.kind,
          .spin = state_.timers.spin,
          .lines = cleared.rows == 0 ? 0 : std::popcount(cleared.rows),
          .rows = cleared.rows,
          .cleared_garbage = cleared.had_garbage,
          .all_clear = cleared.rows != 0 && state_.board.empty()};
  state_.streaks.count(*rules_, lock);
  ++state_.totals.pieces;
  if (lock.is_feat()) reward(lock);

  if (lock.lines == 0 && !raise_garbage(lock)) {
    end(Ending::pushed_out);
  } else if (const std::optional<Ending> ending = judge(lock, lowest_row)) {
    end(*ending);
  } else {
    pause_or_spawn(lock);
  }
  return made;
}

void Engine::reward(Lock& lock) {
  lock.attack = attack_of(*rules_, lock);
  add_score(score_of(*rules_, lock, level()));
  lock.sent = cancel(lock.attack);

  Totals& totals = state_.totals;
  totals.lines += lock.lines;
  totals.attack += lock.attack;
  totals.best_combo = std::max(totals.best_combo, lock.combo);
  speed_ = find_speed();
}

// A cap on pieces a second holds the next piece back, until enough time has passed since the last one came.
void Engine::pause_or_spawn(const Lock& lock) {
  if (lock.lines > 0 && rules_->clear_pause_ticks > 0) {
    state_.pause_ticks = rules_->clear_pause_ticks;
    state_.gap = lock.rows;
  }
  if (mode_.max_pps > 0) {
    const Tick spacing = (ticks_per_second + mode_.max_pps - 1) / mode_.max_pps;
    state_.last_spawn = std::max(state_.last_spawn + spacing, state_.tick + state_.pause_ticks);
    state_.pause_ticks = state_.last_spawn - state_.tick;
  }
  if (state_.pause_ticks == 0) spawn_next();
}

// Gives what is left of the attack.
int Engine::cancel(int attack) {
  while (attack > 0 && !state_.garbage.empty()) {
    Packet& oldest = state_.garbage.front();
    const int rows = std::min(attack, oldest.rows);
    attack -= rows;
    oldest.rows -= rows;
    if (oldest.rows == 0) state_.garbage.pop();
  }
  return attack;
}

// Gives false if a cell was pushed out of the field.
bool Engine::raise_garbage(Lock& lock) {
  bool stayed_inside = true;
  while (lock.risen < rules_->garbage_cap && !state_.garbage.empty() && state_.garbage.front().due <= state_.tick) {
    Packet& oldest = state_.garbage.front();
    const int rows = std::min(rules_->garbage_cap - lock.risen, oldest.rows);
    stayed_inside &= state_.board.raise(rows, oldest.hole);
    lock.risen += rows;
    oldest.rows -= rows;
    if (oldest.rows == 0) state_.garbage.pop();
  }
  return stayed_inside;
}

std::optional<Ending> Engine::judge(const Lock& lock, int lowest_row) const {
  if (mode_.goal_lines > 0 && state_.totals.lines >= mode_.goal_lines) return Ending::goal;
  if (rules_->also_ends_on == ExtraEnding::lock_out && lock.lines == 0 && lowest_row >= rules_->visible_rows) {
    return Ending::lock_out;
  }
  if (rules_->also_ends_on == ExtraEnding::gate_filled) {
    const Point gate{rules_->width / 2, rules_->visible_rows - 1};
    if (state_.board.solid(gate) || state_.board.solid(gate + leftward)) return Ending::gate_filled;
  }
  return std::nullopt;
}

void Engine::spawn_next() {
  state_.gap = 0;
  if (!state_.next.empty()) spawn(state_.next.pop());
}

void Engine::spawn(Deal deal) {
  const Piece piece{deal.kind, spawn_origin(*rules_), deal.orientation};
  put(state_.piece.emplace(piece), shapes_->of(piece));
  state_.timers = {.lowest_row = state_.piece->origin.y + shape().low.y};
  if (!can_move({})) end(Ending::block_out);
  note_floating();
}

void Engine::add_score(std::int64_t points) { state_.totals.score = std::min(state_.totals.score + points, max_score); }

void Engine::end(Ending reason) {
  state_.end = End{reason, state_.tick};
  take_piece();
  state_.pause_ticks = 0;
  state_.gap = 0;
}

}  // namespace topout::game
