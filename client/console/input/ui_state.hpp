#pragma once

#include <cstdint>
#include <optional>

#include "console/input/line_editor.hpp"

namespace topout::console {

// What to look at while no round is being played.
enum class Page : std::uint8_t { standings, boards, lobby };

// What the person has opened, which the server knows nothing of.
struct UiState {
  Page page = Page::lobby;
  int scroll = 0;  // Rows hidden above the list of players or standings.
  bool help = false;
  std::optional<LineEditor> chat;
};

}  // namespace topout::console
