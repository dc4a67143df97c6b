#pragma once

#include <string_view>
#include <vector>

#include "console/terminal/keys.hpp"

namespace topout::console {

// ESC [ parameters final. Semicolons part the parameters into fields, and colons a field into numbers.
class KeySequence {
 public:
  KeySequence(std::string_view parameters, char final);

  // 0 for one that is left out.
  unsigned number(std::size_t field, std::size_t index = 0) const;

  // The keys that it stands for, in xterm's encoding or in kitty's, which extends it:
  // https://sw.kovidgoyal.net/kitty/keyboard-protocol/
  std::vector<KeyEvent> keys(bool releases_follow) const;

 private:
  Key engraving() const;
  Key typed(Key engraving, Key position, unsigned modifiers) const;

  std::vector<std::vector<unsigned>> fields_;
  char final_;
};

}  // namespace topout::console
