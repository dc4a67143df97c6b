#pragma once

#include <string>
#include <string_view>

#include "console/terminal/keys.hpp"

namespace topout::console {

// The chat line, while it is being typed.
class LineEditor {
 public:
  void press(Key key);

  std::string text() const;
  std::u32string_view before_cursor() const { return std::u32string_view(characters_).substr(0, cursor_); }
  std::u32string_view after_cursor() const { return std::u32string_view(characters_).substr(cursor_); }

 private:
  std::u32string characters_;
  std::size_t cursor_ = 0;
};

}  // namespace topout::console
