#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/handling.hpp"
#include "core/time.hpp"
#include "game/rules.hpp"

namespace topout::core {

// Turns held keys into repeated actions. Of two held directions the newer wins, and the older resumes on its release.
class KeyRepeater {
 public:
  struct Repeat {
    game::Action action;
    Time at;
  };

  // Fits the player's handling to the rule set and the present speed.
  void tune(const Handling& handling, const game::Rules& rules, int level);

  // Gives false for a key that is already down.
  bool press(game::Action action, Time now);
  void release(game::Action action, Time now);
  void release_all() { pressed_at_ = {}; }

  // The earliest repeat that is due.
  std::optional<Repeat> take_due(Time now);
  Time next_due(Time now) const;

  // What the keys that repeat infinitely fast do. It is to be done again whenever the piece changes.
  std::vector<game::Action> instant_actions(Time now) const;

 private:
  const std::optional<Time>& pressed_at(game::Action action) const { return pressed_at_[std::to_underlying(action)]; }
  std::optional<game::Action> direction() const;
  Time charged_at() const;
  Time next_shift_at() const;
  Time next_down_at() const;

  std::optional<Millis> das_;  // None where the rule set has no auto-repeat.
  Millis arr_{};
  Millis down_interval_{};
  game::ActionSet allowed_;
  int width_ = 0;

  std::array<std::optional<Time>, game::action_count> pressed_at_;
  game::Action newer_direction_ = game::Action::left;
  Time last_shift_at_;
  Time last_down_at_;
};

}  // namespace topout::core
