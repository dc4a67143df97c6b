#pragma once

#include <string>

#include "console/terminal/canvas.hpp"
#include "console/terminal/look.hpp"

namespace topout::console {

// Turns frames into the bytes that change what a terminal shows from one to the next.
class Painter {
 public:
  explicit Painter(Look look) : look_(look) {}

  // Empty if the frame is the one that is showing.
  std::string paint(Canvas frame);
  // Something else has drawn on the terminal, so the next frame is painted whole.
  void forget() { showing_ = Canvas(); }

 private:
  Look look_;
  Canvas showing_;
};

}  // namespace topout::console
