#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "console/terminal/keys.hpp"

namespace topout::console {

// A key as it is bound. Letters are in lower case, and only keys with no character can need Shift.
struct Chord {
  Key key = key::none;
  bool shift = false;

  // Somebody who plays with Shift itself has it down while moving, and does not mean Shift+Left.
  bool clashes_with(Chord other) const {
    return *this == other || (shift && other.key == key::shift) || (other.shift && key == key::shift);
  }
  bool operator==(const Chord&) const = default;
};

// "Z", "Space", "Shift+Left"; with `arrows`, "Shift+←".
std::string name_of(Chord chord, bool arrows = false);

// Reads such a name, in any letter case.
std::optional<Chord> chord_named(std::string_view name);

// Says which names there are.
std::string key_name_help();

}  // namespace topout::console
