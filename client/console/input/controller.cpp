#include "console/input/controller.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "console/input/bindings.hpp"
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
  session_.receive(message, now);
  if (std::holds_alternative<wire::Result>(message)) turn_to(Page::standings);
  if (session_.state().can_act() && !was_in_play) ui_.help = false;
}

void Controller::press(KeyPress press, core::Time now) {
  const core::RoomState& state = session_.state();
  if (press.key == key::ctrl_c) {
    session_.leave();
  } else if (ui_.chat) {
    type(press, now);
  } else if (!press.pasted) {
    const bool closes_help = std::exchange(ui_.help, false);
    if (const auto action = action_for(press, state.room().rules); action && state.can_act()) {
      session_.tap(*action, now);
    } else if (!closes_help || press.key == U'/') {
      press_menu_key(without_case(press.key));
    }
  }
}

void Controller::limit_scroll(int max_scroll) { ui_.scroll = std::clamp(ui_.scroll, 0, max_scroll); }

void Controller::type(KeyPress press, core::Time now) {
  if (press.pasted) {
    ui_.chat->press(press.key < U' ' ? U' ' : press.key);
  } else if (press.key == key::escape) {
    ui_.chat.reset();
  } else if (press.key != key::enter) {
    ui_.chat->press(press.key);
  } else if (const auto line = std::exchange(ui_.chat, {})->text(); line.find_first_not_of(" /") != std::string::npos) {
    if (auto message = message_for_line(line, session_.state())) {
      session_.send(std::move(*message));
    } else {
      session_.report(message.mistake().message(), now);
    }
  }
}

void Controller::press_menu_key(Key key) {
  const core::RoomState& state = session_.state();
  switch (key) {
    case U'q':
      session_.leave();
      break;
    case U'?':
      ui_.help = true;
      if (state.can_act()) toggle_pause();
      break;
    case U't':
      ui_.chat.emplace();
      break;
    case U'/':
      ui_.chat.emplace().press(key);
      break;
    case key::enter:
      confirm();
      break;
    case key::escape:
      toggle_pause();
      break;
    case U'r':
      if (state.room().settings.solo() && state.in_match()) session_.send(wire::Restart{});
      break;
    case U'w':  // Not during a match, where a slip of the finger would forfeit it.
      if (state.me().seat && !state.in_match()) session_.send(wire::Become{wire::Role::spectator});
      break;
    case U'p':
      if (!state.me().seat) session_.send(wire::Become{wire::Role::player});
      break;
    case key::tab:
      turn_to(page_after(ui_.page));
      break;
    case key::up:
    case key::page_up:
      ui_.scroll -= key == key::up ? 1 : rows_per_page;
      break;
    case key::down:
    case key::page_down:
      ui_.scroll += key == key::down ? 1 : rows_per_page;
      break;
    default:
      break;
  }
}

void Controller::confirm() {
  const core::RoomState& state = session_.state();
  if (state.room().paused) {
    toggle_pause();
  } else if (state.own_player() && !state.in_match()) {
    session_.send(wire::Ready{!state.own_player()->ready});
    turn_to(Page::lobby);
  }
}

void Controller::toggle_pause() {
  const wire::RoomView& room = session_.state().room();
  if (room.settings.solo() && room.phase == wire::Phase::playing && session_.state().in_match()) {
    session_.send(wire::Pause{!room.paused});
  }
}

void Controller::turn_to(Page page) {
  ui_.page = page;
  ui_.scroll = 0;
}

}  // namespace topout::console
