#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace topout::console {

enum class ColorDepth : std::uint8_t { none, colors_16, colors_256, true_color };

// What a terminal can show, and its user can tell apart.
struct Look {
  ColorDepth colors = ColorDepth::true_color;
  bool unicode = true;
  bool patterns = false;  // Each colour of block has a pattern too.

  // Blocks can be plain patches of colour, half a cell high if need be. Otherwise they need a texture.
  bool paints_pixels() const { return unicode && colors >= ColorDepth::colors_256; }
  bool operator==(const Look&) const = default;
};

// Gives a variable's value, which is empty if it is not set.
using Environment = std::function<std::string(const char* name)>;

Look detect_look(const Environment& environment);

}  // namespace topout::console
