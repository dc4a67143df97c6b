#include "bot/path.hpp"

#include <algorithm>
#include <array>

#include "bot/mobility.hpp"
#include "bot/stack.hpp"
#include "game/kicks.hpp"
#include "game/spin.hpp"

namespace topout::bot {
namespace {

using game::Action;

// Among paths of one length, the one that is found turns first, then shifts, and sinks last, as a person would.
constexpr std::array steering_actions = {Action::cw,         Action::ccw,   Action::flip,
                                         Action::left,       Action::right, Action::left_wall,
                                         Action::right_wall, Action::floor, Action::down};

// A breadth-first search over the positions of the piece in play.
class PathFinder {
 public:
  PathFinder(const game::Engine& engine, const Move& goal)
      : rules_(engine.rules()), shapes_(game::shape_set(rules_.shapes)), state_(engine.state()), goal_(goal) {}

  std::optional<std::vector<Action>> find() {
    if (state_.piece->kind != goal_.piece.kind) return std::nullopt;
    const Step start{*state_.piece, state_.timers.spin};
    if (is_lined_up(start)) return std::vector<Action>{};
    remember(start);
    for (std::size_t from = 0; from < steps_.size(); ++from) {
      for (const Action action : steering_actions) {
        if (!rules_.actions.contains(action)) continue;
        Step step{steps_[from].piece, game::Spin::none, action, from};
        take(step);
        if (step.piece == steps_[from].piece) continue;
        if (is_lined_up(step)) return actions_up_to(step);
        remember(step);
      }
    }
    return std::nullopt;
  }

 private:
  struct Step {
    game::Piece piece;
    game::Spin spin = game::Spin::none;
    Action action = Action::drop;
    std::size_t from = 0;
  };

  bool fits(const game::Piece& piece) const { return state_.board.fits(shapes_.of(piece), piece.origin); }
  int free_rows(const game::Piece& piece) const { return state_.board.drop_distance(shapes_.of(piece), piece.origin); }
  game::Point corner_of(const game::Piece& piece) const { return piece.origin + shapes_.of(piece).low; }

  // Leaves the piece where it is if the action is blocked, or would lock it.
  void take(Step& step) const {
    // clang-format off
    switch (step.action) {
      case Action::left:       return shift(step.piece, game::leftward, 1);
      case Action::right:      return shift(step.piece, game::rightward, 1);
      case Action::left_wall:  return shift(step.piece, game::leftward, game::max_width);
      case Action::right_wall: return shift(step.piece, game::rightward, game::max_width);
      case Action::floor:      step.piece.origin.y -= free_rows(step.piece); return;
      case Action::down:       return press_down(step.piece);
      default:                 return turn(step);
    }
    // clang-format on
  }

  void shift(game::Piece& piece, game::Point direction, int most) const {
    for (; most > 0 && fits(piece.moved(direction)); --most) piece = piece.moved(direction);
  }

  void press_down(game::Piece& piece) const {
    if (rules_.down != game::DownAction::adds_gravity_step) return shift(piece, game::downward, 1);
    if (rules_.lock_delay_ticks > 0 || free_rows(piece) >= 2) shift(piece, game::downward, 2);
  }

  void turn(Step& step) const {
    const game::Piece before = step.piece;
    const game::Piece turned{before.kind, before.origin, (before.orientation + quarters_of(step.action)) % 4};
    for (const game::Point kick : game::kicks_for(rules_.kicks, before.kind, before.orientation, turned.orientation)) {
      if (!fits(turned.moved(kick))) continue;
      step.piece = turned.moved(kick);
      step.spin = game::judge_spin(rules_.spins, state_.board, shapes_.of(turned), step.piece, kick);
      return;
    }
  }

  bool is_lined_up(const Step& step) const {
    const game::Point corner = corner_of(step.piece);
    const game::Point target = corner_of(goal_.piece);
    if (corner.x != target.x || shapes_.of(step.piece).rows != shapes_.of(goal_.piece).rows) return false;
    const int fall = free_rows(step.piece);
    return corner.y - fall == target.y && (fall == 0 ? step.spin : game::Spin::none) == goal_.spin;
  }

  void remember(const Step& step) {
    const game::Point corner = corner_of(step.piece);
    RowSet& seen = seen_[static_cast<std::size_t>(step.piece.orientation)][static_cast<std::size_t>(corner.x)];
    if (corner.y >= ceiling || (seen & row_bit(corner.y)) != 0) return;
    seen |= row_bit(corner.y);
    steps_.push_back(step);
  }

  std::vector<Action> actions_up_to(const Step& last) const {
    std::vector<Action> actions{last.action};
    for (std::size_t at = last.from; at != 0; at = steps_[at].from) actions.push_back(steps_[at].action);
    std::ranges::reverse(actions);
    return actions;
  }

  const game::Rules& rules_;
  const game::ShapeSet& shapes_;
  const game::EngineState& state_;
  Move goal_;
  std::vector<Step> steps_;
  std::array<std::array<RowSet, game::max_width>, 4> seen_{};
};

}  // namespace

std::optional<std::vector<Action>> steering_for(const game::Engine& engine, const Move& move) {
  if (!engine.state().piece) return std::nullopt;
  if (!move.hold) return PathFinder(engine, move).find();
  const auto held = after_hold(engine);
  if (!held) return std::nullopt;
  auto actions = PathFinder(*held, move).find();
  if (actions) actions->insert(actions->begin(), Action::hold);
  return actions;
}

std::vector<Action> actions_to_drop(const game::Engine& engine) {
  if (engine.rules().actions.contains(Action::drop)) return {Action::drop};
  std::vector<Action> actions;
  game::Engine trial = engine;
  for (const Action action : {Action::floor, Action::down}) {
    for (;;) {
      const game::Piece before = *trial.state().piece;
      const bool locked = trial.apply(action).has_value();
      if (!locked && trial.state().piece == before) break;
      actions.push_back(action);
      if (locked) return actions;
    }
  }
  return actions;
}

std::optional<std::vector<Action>> actions_for(const game::Engine& engine, const Move& move) {
  auto actions = steering_for(engine, move);
  if (!actions) return std::nullopt;
  game::Engine steered = engine;
  for (const Action action : *actions) steered.apply(action);
  for (const Action action : actions_to_drop(steered)) actions->push_back(action);
  return actions;
}

}  // namespace topout::bot
