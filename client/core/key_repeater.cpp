#include "core/key_repeater.hpp"

#include <algorithm>
#include <utility>

namespace topout::core {
namespace {

using game::Action;

// After a stall of our own, older repeats are not made up for.
constexpr Millis longest_backlog{100};

bool is_direction(Action action) { return action == Action::left || action == Action::right; }

}  // namespace

void KeyRepeater::tune(const Handling& handling, const game::Rules& rules, int level) {
  das_ = rules.auto_repeat ? std::optional(Millis{handling.das_ms}) : std::nullopt;
  arr_ = Millis{handling.arr_ms};
  allowed_ = rules.actions;
  width_ = rules.width;
  const int row_ms = game::value_at(rules.row_ms, std::max(level - 1, 0));
  down_interval_ = Millis{handling.soft_drop_factor == 0 ? 0 : row_ms / handling.soft_drop_factor};
  // Where Down can lock a piece, a row a tick is as fast as a player can still let go of.
  if (!allowed_.contains(Action::floor)) down_interval_ = std::max(down_interval_, duration_of(1));
  if (rules.down_repeat_ms > 0) down_interval_ = Millis{rules.down_repeat_ms};
}

bool KeyRepeater::press(Action action, Time now) {
  if (pressed_at(action)) return false;
  pressed_at_[std::to_underlying(action)] = now;
  if (action == Action::down) last_down_at_ = now;
  if (is_direction(action)) {
    newer_direction_ = action;
    last_shift_at_ = {};
  }
  return true;
}

void KeyRepeater::release(Action action, Time now) {
  if (action == direction()) last_shift_at_ = now;
  pressed_at_[std::to_underlying(action)].reset();
}

std::optional<KeyRepeater::Repeat> KeyRepeater::take_due(Time now) {
  const Time due = std::min(next_shift_at(), next_down_at());
  if (due > now) return std::nullopt;
  const Time at = std::max(due, now - longest_backlog);
  if (due == next_shift_at()) return Repeat{*direction(), last_shift_at_ = at};
  return Repeat{Action::down, last_down_at_ = at};
}

Time KeyRepeater::next_due(Time now) const {
  return std::min({next_shift_at(), next_down_at(), charged_at() > now ? charged_at() : Time::max()});
}

std::vector<Action> KeyRepeater::instant_actions(Time now) const {
  std::vector<Action> actions;
  if (arr_ == Millis{} && charged_at() <= now) {
    const Action to_wall = direction() == Action::left ? Action::left_wall : Action::right_wall;
    actions =
        allowed_.contains(to_wall) ? std::vector{to_wall} : std::vector(static_cast<std::size_t>(width_), *direction());
  }
  if (down_interval_ == Millis{} && pressed_at(Action::down)) actions.push_back(Action::floor);
  return actions;
}

std::optional<Action> KeyRepeater::direction() const {
  const Action older = newer_direction_ == Action::left ? Action::right : Action::left;
  if (pressed_at(newer_direction_)) return newer_direction_;
  return pressed_at(older) ? std::optional(older) : std::nullopt;
}

Time KeyRepeater::charged_at() const { return das_ && direction() ? *pressed_at(*direction()) + *das_ : Time::max(); }

Time KeyRepeater::next_shift_at() const {
  return arr_ == Millis{} ? Time::max() : std::max(charged_at(), last_shift_at_ + arr_);
}

Time KeyRepeater::next_down_at() const {
  return pressed_at(Action::down) && down_interval_ > Millis{} ? last_down_at_ + down_interval_ : Time::max();
}

}  // namespace topout::core
