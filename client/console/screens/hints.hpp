#pragma once

#include <string>
#include <vector>

#include "console/terminal/canvas.hpp"

namespace topout::console {

struct Hint {
  std::string keys;
  std::string meaning;

  int width() const { return width_of(keys) + 1 + width_of(meaning); }
};

// The most needed come first. If there is no room the others are left out, but never the last, which leads to help.
void draw_hint_list(Canvas& canvas, Rect area, std::vector<Hint> hints);

}  // namespace topout::console
