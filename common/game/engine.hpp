#pragma once

#include <optional>

#include "game/engine_state.hpp"
#include "game/lock.hpp"
#include "game/rules.hpp"
#include "game/shapes.hpp"

namespace topout::game {

struct Mode {
  bool alone = false;
  int goal_lines = 0;  // 0: play until topping out.
  int max_pps = 0;     // Pieces a second. 0: no cap.
};

// One player's game. Pieces and garbage are pushed in, actions and time change it, and locks come out.
class Engine {
 public:
  // The rules must outlive the engine and its copies.
  Engine(const Rules& rules, Mode mode, const EngineState& state);
  explicit Engine(const Rules& rules, Mode mode = {}) : Engine(rules, mode, {Board(rules.width, rules.height)}) {}

  // The queue of next pieces must have room.
  void deal(Deal deal);
  // Gives false if the packet was refused, as the game is over or the queue is full.
  bool queue_garbage(Packet packet);
  void forfeit();

  std::optional<Lock> apply(Action action);

  // Stops early at a lock, so that the caller can deal and route the attack; call it again to go on.
  std::optional<Lock> advance_to(Tick tick);

  // Advancing to any earlier tick than this changes only counters.
  Tick next_change() const;

  const Rules& rules() const { return *rules_; }
  Mode mode() const { return mode_; }
  const EngineState& state() const { return state_; }
  Tick tick() const { return state_.tick; }
  bool over() const { return state_.end.has_value(); }
  int level() const { return speed_.level; }
  int incoming() const;

  // These need a piece in play.
  const Shape& shape() const { return *shape_; }
  int drop_distance() const { return state_.board.drop_distance(shape(), state_.piece->origin); }

 private:
  // The fall timer counts in 60ths of a millisecond, in which both a tick and a row time are whole.
  static constexpr int fall_per_tick = 1000;

  struct Speed {
    int level;
    int fall_per_row;
    Tick until;  // When time alone brings the next level.
  };

  struct Descent {
    int rows;
    int score_a_row;
  };

  bool can_move(Point offset) const { return state_.board.fits(shape(), state_.piece->origin + offset); }
  std::optional<Lock> apply_anywhere(Action action);
  void put(Piece piece, const Shape& shape);
  void take_piece();
  void arrive(Piece piece, const Shape& shape, Spin spin, Descent descent);
  void shift(int direction, int most_columns);
  void turn(int quarters);
  void fall(Descent descent);
  std::optional<Lock> press_down();
  void hold();

  Speed find_speed() const;
  void move_clock(Tick steps);
  void note_floating();
  void skip(Tick steps);
  std::optional<Lock> step_to(Tick tick);
  std::optional<Lock> step();

  std::optional<Lock> lock();
  void reward(Lock& lock);
  int cancel(int attack);
  bool raise_garbage(Lock& lock);
  std::optional<Ending> judge(const Lock& lock, int lowest_row) const;
  void pause_or_spawn(const Lock& lock);
  void spawn_next();
  void spawn(Deal deal);
  void add_score(std::int64_t points);
  void end(Ending reason);

  const Rules* rules_;
  const ShapeSet* shapes_;
  Mode mode_;
  ActionSet plain_moves_;
  EngineState state_;

  // These follow from the state, and are kept because they are read far more often than they change.
  Speed speed_;
  const Shape* shape_ = nullptr;  // Of the piece in play.
  bool resting_ = false;          // The piece in play is using up its lock delay.
  Tick floats_until_ = 0;         // Before this tick, time moves only the fall timer. It may be too early.
};

// Inline, since a call would cost more than what it mostly does.
inline std::optional<Lock> Engine::advance_to(Tick tick) {
  if (tick >= floats_until_ || tick < state_.tick) return step_to(tick);
  state_.timers.fall += (tick - state_.tick) * fall_per_tick;
  state_.tick = tick;
  return std::nullopt;
}

}  // namespace topout::game
