#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "console/input/key_names.hpp"
#include "wire/room_view.hpp"

namespace topout::console {

// What a key can do other than play.
enum class Shortcut : std::uint8_t { ready, pause, restart, play, watch, page, chat, commands, ping, help, quit };

using Purpose = std::variant<game::Action, Shortcut>;

struct Binding {
  Purpose purpose;
  std::string_view name;    // In the config file.
  std::vector<Chord> keys;  // The one to hint at comes first.
  std::string_view meaning;

  bool operator==(const Binding&) const = default;
};

// Which key does what. No key has two purposes.
class Keymap {
 public:
  Keymap();

  // Takes the keys from any other purpose that had them.
  void bind(Purpose purpose, const std::vector<Chord>& keys);

  const std::vector<Binding>& bindings() const { return bindings_; }
  // As the rule set has it: no keys for an action that it lacks, and Space may turn.
  std::vector<Chord> keys_for(Purpose purpose, const wire::RulesView& rules) const;

  // Keys play by their position, where that is known, since they were chosen for where the fingers lie.
  std::optional<game::Action> action_for(const KeyEvent& event, const wire::RulesView& rules) const;
  // Shortcuts go by what the key types, since they were chosen for their initials.
  std::optional<Shortcut> shortcut_for(const KeyEvent& event) const;

  bool operator==(const Keymap&) const = default;

 private:
  const std::vector<Chord>& keys_of(Purpose purpose) const;

  std::vector<Binding> bindings_;
};

}  // namespace topout::console
