#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "console/terminal/keys.hpp"
#include "wire/room_view.hpp"

namespace topout::console {

struct Binding {
  game::Action action;
  std::vector<KeyPress> keys;  // The one to hint at comes first.
  std::string_view meaning;
};

// The keys that play, for just the actions that the rule set has.
std::vector<Binding> bindings_for(const wire::RulesView& rules);

std::optional<game::Action> action_for(KeyPress press, const wire::RulesView& rules);

// Letters mean the same with Shift or Caps Lock.
Key without_case(Key key);

}  // namespace topout::console
