#include "console/input/bindings.hpp"

#include <algorithm>

namespace topout::console {
namespace {

constexpr KeyPress space_bar{U' '};

constexpr KeyPress shifted(Key key) { return {.key = key, .shift = true}; }

std::vector<Binding> default_bindings() {
  using game::Action;
  return {
      {Action::left, {{key::left}}, "move left"},
      {Action::right, {{key::right}}, "move right"},
      {Action::down, {{key::down}}, "move down"},
      {Action::cw, {{key::up}, {U'x'}}, "turn clockwise"},
      {Action::ccw, {{U'z'}}, "turn anticlockwise"},
      {Action::flip, {{U'a'}}, "half turn"},
      {Action::hold, {{U'c'}}, "hold"},
      {Action::drop, {space_bar}, "drop and lock"},
      {Action::left_wall, {shifted(key::left), {key::home}}, "to the left wall"},
      {Action::right_wall, {shifted(key::right), {key::end}}, "to the right wall"},
      {Action::floor, {shifted(key::down), {key::page_down}}, "to the floor"},
  };
}

}  // namespace

std::vector<Binding> bindings_for(const wire::RulesView& rules) {
  std::vector<Binding> bindings = default_bindings();
  if (rules.space_turns) {
    for (Binding& binding : bindings) {
      std::erase(binding.keys, space_bar);
      if (binding.action == game::Action::cw) binding.keys.push_back(space_bar);
      if (binding.action == game::Action::drop) binding.keys.push_back({U'v'});
    }
  }
  std::erase_if(bindings, [&](const Binding& binding) { return !rules.actions.contains(binding.action); });
  return bindings;
}

std::optional<game::Action> action_for(KeyPress press, const wire::RulesView& rules) {
  press.key = without_case(press.key);
  for (const Binding& binding : bindings_for(rules)) {
    if (std::ranges::find(binding.keys, press) != binding.keys.end()) return binding.action;
  }
  if (!press.shift) return std::nullopt;
  press.shift = false;
  return action_for(press, rules);
}

Key without_case(Key key) { return key >= U'A' && key <= U'Z' ? key - U'A' + U'a' : key; }

}  // namespace topout::console
