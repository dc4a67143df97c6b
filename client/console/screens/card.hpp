#pragma once

#include <cstdint>

#include "console/screens/scene.hpp"
#include "console/terminal/canvas.hpp"

// A well, and what stands at its sides: hold, the latest clear and figures at the left, previews at the right.
namespace topout::console {

enum class Sides : std::uint8_t {
  none,  // No spawn rows either.
  slim,  // Previews at half size.
  full,
};

struct CardShape {
  int zoom = 2;
  Sides sides = Sides::full;

  bool operator==(const CardShape&) const = default;
};

Size card_size(CardShape shape, const wire::RulesView& rules);

void draw_card(Canvas& canvas, Rect area, CardShape shape, const wire::BoardView& board, const Scene& scene);

}  // namespace topout::console
