#pragma once

#include <optional>
#include <string_view>

#include "console/input/ui_state.hpp"
#include "console/terminal/look.hpp"
#include "core/chat_log.hpp"
#include "core/room_state.hpp"

namespace topout::console {

// Everything that a frame depends on.
struct Scene {
  const core::RoomState& state;
  const core::ChatLog& log;
  const UiState& ui;
  Look look;
  std::string_view link;  // The room's page, at the address that we dialled.
  core::Time now;
  std::optional<core::Millis> ping;
  std::optional<int> misses;  // None for a client that does not predict.
  bool stalled = false;

  const wire::RoomView& room() const { return state.room(); }
  const wire::RulesView& rules() const { return room().rules; }

  // The server knows its public address better than we do.
  std::string_view invitation() const { return state.me().link ? *state.me().link : link; }

  Page page() const {
    if (room().phase != wire::Phase::waiting) return Page::boards;
    if (!room().result) return state.between_matches() ? Page::lobby : Page::boards;
    return ui.page;
  }
};

}  // namespace topout::console
