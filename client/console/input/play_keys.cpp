#include "console/input/play_keys.hpp"

#include <algorithm>

namespace topout::console {

void PlayKeys::press(const KeyEvent& event, game::Action action, core::Time now) {
  if (event.stroke == Stroke::press) {
    if (is_held(action)) session_.release(action, now);  // Or rolling from Up to X would turn only once.
    held_[event.engraving] = action;
    session_.press(action, now);
  } else if (event.stroke == Stroke::tap && action == game::Action::drop) {
    drop(drop_guard_.tap(now), now);
  } else if (event.stroke == Stroke::tap) {
    drop(drop_guard_.interrupt(), now);
    session_.tap(action, now);
  }
}

void PlayKeys::release(const KeyEvent& event, core::Time now) {
  const auto released = held_.extract(event.engraving);
  if (released && !is_held(released.mapped())) session_.release(released.mapped(), now);
}

void PlayKeys::release_all(core::Time now) {
  drop(drop_guard_.interrupt(), now);
  held_.clear();
  session_.release_all(now);
}

void PlayKeys::advance(core::Time now) {
  drop(drop_guard_.advance(now), now);
  session_.advance(now);
}

core::Time PlayKeys::next_wake() const {
  return std::min(session_.next_wake(), drop_guard_.due().value_or(core::Time::max()));
}

bool PlayKeys::is_held(game::Action action) const {
  return std::ranges::any_of(held_, [action](const auto& entry) { return entry.second == action; });
}

void PlayKeys::drop(int count, core::Time now) {
  for (; count > 0; --count) session_.tap(game::Action::drop, now);
}

}  // namespace topout::console
