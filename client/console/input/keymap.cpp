#include "console/input/keymap.hpp"

#include <algorithm>
#include <utility>

namespace topout::console {
namespace {

using game::Action;

constexpr Chord space_bar{U' '};

constexpr Chord shifted(Key key) { return {.key = key, .shift = true}; }

Binding for_action(Action action, std::vector<Chord> keys, std::string_view meaning) {
  return {action, wire::name_of(action), std::move(keys), meaning};
}

}  // namespace

Keymap::Keymap()
    : bindings_{
          for_action(Action::left, {{key::left}}, "move left"),
          for_action(Action::right, {{key::right}}, "move right"),
          for_action(Action::down, {{key::down}}, "move down"),
          for_action(Action::cw, {{key::up}, {U'x'}}, "turn clockwise"),
          for_action(Action::ccw, {{U'z'}}, "turn anticlockwise"),
          for_action(Action::flip, {{U'a'}}, "half turn"),
          for_action(Action::hold, {{U'c'}}, "hold"),
          for_action(Action::drop, {space_bar}, "drop and lock"),
          for_action(Action::left_wall, {shifted(key::left), {key::home}}, "to the left wall"),
          for_action(Action::right_wall, {shifted(key::right), {key::end}}, "to the right wall"),
          for_action(Action::floor, {shifted(key::down), {key::page_down}}, "to the floor"),
          {Shortcut::ready, "ready", {{key::enter}}, "ready; alone, start"},
          {Shortcut::pause, "pause", {{key::escape}}, "alone: pause or resume"},
          {Shortcut::restart, "restart", {{U'r'}}, "alone: restart"},
          {Shortcut::play, "play", {{U'p'}}, "take a seat"},
          {Shortcut::watch, "watch", {{U'w'}}, "leave your seat and watch"},
          {Shortcut::page, "page", {{key::tab}}, "standings, boards, lobby"},
          {Shortcut::chat, "chat", {{U't'}}, "chat"},
          {Shortcut::commands, "commands", {{U'/'}}, "commands and host controls"},
          {Shortcut::ping, "ping", {{U'n'}}, "show ping and misses"},
          {Shortcut::help, "help", {{U'?'}}, "help"},
          {Shortcut::quit, "quit", {{U'q'}}, "quit"},
      } {}

void Keymap::bind(Purpose purpose, const std::vector<Chord>& keys) {
  for (Binding& binding : bindings_) {
    for (const Chord taken : keys) std::erase_if(binding.keys, [&](Chord each) { return each.clashes_with(taken); });
    if (binding.purpose == purpose) binding.keys = keys;
  }
}

std::vector<Chord> Keymap::keys_for(Purpose purpose, const wire::RulesView& rules) const {
  const auto* action = std::get_if<Action>(&purpose);
  if (action != nullptr && !rules.actions.contains(*action)) return {};
  std::vector<Chord> keys = keys_of(purpose);
  if (action != nullptr && rules.space_turns && std::ranges::contains(keys_of(Action::drop), space_bar)) {
    if (*action == Action::cw) keys.push_back(space_bar);
    if (*action == Action::drop) std::ranges::replace(keys, space_bar, Chord{U'v'});
  }
  return keys;
}

std::optional<Action> Keymap::action_for(const KeyEvent& event, const wire::RulesView& rules) const {
  const Key typed = without_case(event.key);
  for (const Chord chord : {Chord{event.position, event.shift}, {event.position}, {typed, event.shift}, {typed}}) {
    for (const Binding& binding : bindings_) {
      const auto* action = std::get_if<Action>(&binding.purpose);
      if (action != nullptr && std::ranges::contains(keys_for(*action, rules), chord)) return *action;
    }
  }
  return std::nullopt;
}

std::optional<Shortcut> Keymap::shortcut_for(const KeyEvent& event) const {
  const Key typed = without_case(event.key);
  // Another alphabet has none of our initials, and a modifier types nothing.
  const Key stand_in = typed > key::backspace || event.position >= key::shift ? event.position : key::none;
  for (const Chord chord : {Chord{typed, event.shift}, {typed}, {stand_in}}) {
    for (const Binding& binding : bindings_) {
      const auto* shortcut = std::get_if<Shortcut>(&binding.purpose);
      if (shortcut != nullptr && std::ranges::contains(binding.keys, chord)) return *shortcut;
    }
  }
  return std::nullopt;
}

const std::vector<Chord>& Keymap::keys_of(Purpose purpose) const {
  return std::ranges::find(bindings_, purpose, &Binding::purpose)->keys;
}

}  // namespace topout::console
