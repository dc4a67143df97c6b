#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "console/input/keymap.hpp"
#include "console/input/line_editor.hpp"
#include "core/room_state.hpp"

namespace topout::console {

// What to look at while no round is being played.
enum class Page : std::uint8_t { standings, boards, lobby };

// The person's keyboard and what they have opened, which the server knows nothing of.
struct UiState {
  Keymap keymap;
  bool ping = false;

  bool hears_releases = false;
  std::map<Key, Key> engravings;  // By position. A terminal tells of the layout only as each key is pressed.

  Page page = Page::lobby;
  int scroll = 0;  // Rows hidden above the list of players or standings.
  bool help = false;
  std::optional<LineEditor> chat;
  std::optional<core::Time> reconnecting_until;

  // The fingers may still be playing, so a key that plays must do nothing else.
  bool at_own_board(const core::RoomState& state) const {
    return state.in_match() || (state.own_board() != nullptr && page != Page::lobby);
  }
};

}  // namespace topout::console
