#pragma once

#include <map>

#include "console/input/drop_guard.hpp"
#include "console/terminal/keys.hpp"
#include "core/session.hpp"

namespace topout::console {

// Hands the keys that play to the session, as presses and releases if the terminal reports them and as taps if not.
class PlayKeys {
 public:
  explicit PlayKeys(core::Session& session) : session_(session) {}

  void press(const KeyEvent& event, game::Action action, core::Time now);
  void release(const KeyEvent& event, core::Time now);
  void release_all(core::Time now);

  void advance(core::Time now);
  core::Time next_wake() const;

 private:
  bool is_held(game::Action action) const;
  void drop(int count, core::Time now);

  core::Session& session_;
  // By engraving. A key lets go of what it took, though Shift may have changed meanwhile.
  std::map<Key, game::Action> held_;
  DropGuard drop_guard_;
};

}  // namespace topout::console
