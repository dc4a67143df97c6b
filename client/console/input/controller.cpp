#include "console/input/controller.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "console/input/commands.hpp"

namespace topout::console {
namespace {

constexpr int rows_per_page = 8;

Page page_after(Page page) {
  if (page == Page::standings) return Page::boards;
  return page == Page::boards ? Page::lobby : Page::standings;
}

}  // namespace

void Controller::receive(const wire::ServerMessage& message, core::Time now) {
  const bool was_in_play = session_.state().can_act();
  playout_.receive(message, now);
  if (std::holds_alternative<wire::Result>(message)) turn_to(Page::standings);
  if (session_.state().can_act() && !was_in_play) ui_.help = false;
}

void Controller::advance(core::Time now) {
  playout_.advance(now);
  play_keys_.advance(now);
}

core::Time Controller::next_wake() const { return std::min(playout_.next_wake(), play_keys_.next_wake()); }

void Controller::handle(const KeyEvent& event, core::Time now) {
  if (event.position != key::none) ui_.engravings[event.position] = event.engraving;
  if (event.stroke == Stroke::release) {
    play_keys_.release(event, now);
  } else if (event.key == key::focus_lost) {
    play_keys_.release_all(now);
  } else if (event.key == key::ctrl_c) {
    session_.leave();
  } else if (ui_.chat) {
    type(event, now);
  } else if (!event.pasted) {
    press(event, now);
  }
}

void Controller::set_reconnecting_until(std::optional<core::Time> deadline, core::Time now) {
  if (deadline && !ui_.reconnecting_until) play_keys_.release_all(now);
  ui_.reconnecting_until = deadline;
}

void Controller::limit_scroll(int max_scroll) { ui_.scroll = std::clamp(ui_.scroll, 0, max_scroll); }

void Controller::type(const KeyEvent& event, core::Time now) {
  if (event.pasted) {
    ui_.chat->press(event.key < U' ' ? U' ' : event.key);
  } else if (event.key == key::escape) {
    ui_.chat.reset();
  } else if (event.key != key::enter) {
    ui_.chat->press(event.key);
  } else if (!ui_.reconnecting_until) {
    const std::string line = std::exchange(ui_.chat, {})->text();
    if (line.find_first_not_of(" /") == std::string::npos) return;
    if (auto message = message_for_line(line, session_.state())) {
      session_.send(std::move(*message));
    } else {
      session_.report(message.error().message(), now);
    }
  }
}

void Controller::press(const KeyEvent& event, core::Time now) {
  const core::RoomState& state = session_.state();
  const auto action = ui_.keymap.action_for(event, state.room().rules);
  const bool is_fresh = event.stroke != Stroke::repeat;
  const bool only_plays = action && ui_.at_own_board(state);
  const auto shortcut = is_fresh && !only_plays ? ui_.keymap.shortcut_for(event) : std::nullopt;
  if (ui_.reconnecting_until) {
    if (shortcut == Shortcut::quit) session_.leave();
    return;
  }
  const bool closes_help = is_fresh && event.key != key::none && std::exchange(ui_.help, false);
  if (shortcut) {
    if (!closes_help || shortcut == Shortcut::commands) run(*shortcut, now);
    return;
  }
  if (action) play_keys_.press(event, *action, now);
  if (!state.can_act() && !closes_help) scroll(event.key);
}

void Controller::run(Shortcut shortcut, core::Time now) {
  const core::RoomState& state = session_.state();
  switch (shortcut) {
    case Shortcut::ready:
      confirm(now);
      break;
    case Shortcut::pause:
      toggle_pause(now);
      break;
    case Shortcut::restart:
      if (state.room().settings.solo() && state.me().seat) session_.send(wire::Restart{});
      break;
    case Shortcut::play:
      if (!state.me().seat) session_.send(wire::Become{wire::Role::player});
      break;
    case Shortcut::watch:  // Not during a match, where a slip of the finger would forfeit it.
      if (state.me().seat && !state.in_match()) session_.send(wire::Become{wire::Role::spectator});
      break;
    case Shortcut::page:
      turn_to(page_after(ui_.page));
      break;
    case Shortcut::chat:
    case Shortcut::commands:
      play_keys_.release_all(now);
      ui_.chat.emplace();
      if (shortcut == Shortcut::commands) ui_.chat->press(U'/');
      break;
    case Shortcut::ping:
      ui_.ping = !ui_.ping;
      break;
    case Shortcut::help:
      ui_.help = true;
      if (state.can_act()) toggle_pause(now);
      break;
    case Shortcut::quit:
      session_.leave();
      break;
  }
}

void Controller::scroll(Key key) {
  const int rows = key == key::page_up || key == key::page_down ? rows_per_page : 1;
  if (key == key::up || key == key::page_up) ui_.scroll -= rows;
  if (key == key::down || key == key::page_down) ui_.scroll += rows;
}

void Controller::confirm(core::Time now) {
  const core::RoomState& state = session_.state();
  if (state.room().paused) {
    toggle_pause(now);
  } else if (state.own_player() && !state.in_match()) {
    session_.send(wire::Ready{!state.own_player()->ready});
    turn_to(Page::lobby);
  }
}

void Controller::toggle_pause(core::Time now) {
  const wire::RoomView& room = session_.state().room();
  if (room.settings.solo() && room.phase == wire::Phase::playing && session_.state().in_match()) {
    session_.toggle_pause(now);
  }
}

void Controller::turn_to(Page page) {
  ui_.page = page;
  ui_.scroll = 0;
}

}  // namespace topout::console
