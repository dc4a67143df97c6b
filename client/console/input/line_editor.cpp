#include "console/input/line_editor.hpp"

#include <algorithm>

#include "wire/limits.hpp"
#include "wire/text.hpp"

namespace topout::console {

void LineEditor::press(Key key) {
  switch (key) {
    case key::left:
      if (cursor_ > 0) --cursor_;
      break;
    case key::right:
      cursor_ = std::min(cursor_ + 1, characters_.size());
      break;
    case key::home:
      cursor_ = 0;
      break;
    case key::end:
      cursor_ = characters_.size();
      break;
    case key::backspace:
      if (cursor_ > 0) characters_.erase(--cursor_, 1);
      break;
    case key::del:
      characters_.erase(cursor_, 1);
      break;
    case key::ctrl_u:
      *this = {};
      break;
    default:
      if (key < key::first_special && wire::is_printable(key) && std::ssize(characters_) < wire::max_chat_length) {
        characters_.insert(cursor_++, 1, key);
      }
  }
}

std::string LineEditor::text() const { return wire::utf8_of(characters_); }

}  // namespace topout::console
