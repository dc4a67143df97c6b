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
  std::vector<KeyEvent> feed(std::string_view bytes, core::Time now);

  // Whether the terminal has answered that it reports the release of every key.
  bool hears_releases() const { return hears_releases_; }

 private:
  // Each of these gives the number of bytes that it used: none if the key is not complete yet.
  std::size_t read_escape(std::string_view bytes, std::vector<KeyEvent>& keys);
  std::size_t read_character(std::string_view bytes, std::vector<KeyEvent>& keys) const;

  void interpret(std::string_view parameters, char final, std::vector<KeyEvent>& keys);

  std::string pending_;
  core::Time last_byte_at_;
  bool pasting_ = false;
  bool hears_releases_ = false;
};

}  // namespace topout::console
