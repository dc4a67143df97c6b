#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "console/terminal/keys.hpp"
#include "core/time.hpp"

namespace topout::console {

// Turns a terminal's bytes into keys, however they are split between reads. Unknown sequences are dropped whole.
class KeyParser {
 public:
  // Esc is also the first byte of every sequence, so it counts as a key only when nothing has followed for this long.
  static constexpr core::Millis escape_delay{40};

  // Call it with no bytes too, as time passes.
  std::vector<KeyPress> feed(std::string_view bytes, core::Time now);

 private:
  // Each of these gives the number of bytes that it used: none if the key is not complete yet.
  std::size_t read_escape(std::string_view bytes, std::vector<KeyPress>& keys);
  std::size_t read_character(std::string_view bytes, std::vector<KeyPress>& keys) const;

  std::string pending_;
  core::Time last_byte_at_;
  bool pasting_ = false;
};

}  // namespace topout::console
