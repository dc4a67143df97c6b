#pragma once

#include "console/input/ui_state.hpp"
#include "core/session.hpp"

namespace topout::console {

// Gives each key its meaning.
class Controller {
 public:
  explicit Controller(core::Session& session) : session_(session) {}

  void receive(const wire::ServerMessage& message, core::Time now);
  void press(KeyPress press, core::Time now);

  const UiState& ui() const { return ui_; }

  // The screen tells how far its list could scroll, so that a held key does not run past the end.
  void limit_scroll(int max_scroll);

 private:
  void type(KeyPress press, core::Time now);
  void press_menu_key(Key key);
  void confirm();
  void toggle_pause();
  void turn_to(Page page);

  core::Session& session_;
  UiState ui_;
};

}  // namespace topout::console
