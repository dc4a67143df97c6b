#pragma once

#include <optional>
#include <utility>

#include "console/input/play_keys.hpp"
#include "console/input/ui_state.hpp"
#include "core/playout.hpp"
#include "core/session.hpp"

namespace topout::console {

// Gives each key its meaning.
class Controller {
 public:
  explicit Controller(core::Session& session, UiState ui = {}) : session_(session), ui_(std::move(ui)) {}

  void receive(const wire::ServerMessage& message, core::Time now);
  void handle(const KeyEvent& event, core::Time now);

  // Lets time pass, for the session too. Call it by `next_wake` at the latest.
  void advance(core::Time now);
  core::Time next_wake() const;

  const UiState& ui() const { return ui_; }

  void set_hears_releases(bool hears) { ui_.hears_releases = hears; }
  // While there is a deadline, no key but the one that quits does anything.
  void set_reconnecting_until(std::optional<core::Time> deadline, core::Time now);
  // The screen tells how far its list could scroll, so that a held key does not run past the end.
  void limit_scroll(int max_scroll);

 private:
  void type(const KeyEvent& event, core::Time now);
  void press(const KeyEvent& event, core::Time now);
  void run(Shortcut shortcut, core::Time now);
  void scroll(Key key);
  void confirm(core::Time now);
  void toggle_pause(core::Time now);
  void turn_to(Page page);

  core::Session& session_;
  core::Playout playout_{session_};
  PlayKeys play_keys_{session_};
  UiState ui_;
};

}  // namespace topout::console
