#pragma once

#include "console/input/ui_state.hpp"
#include "console/terminal/keys.hpp"
#include "core/replay_clock.hpp"

namespace topout::console {

// Does what a key means in the replay viewer. Gives false if it means to quit.
bool handle_replay_key(const KeyEvent& event, core::ReplayClock& clock, UiState& ui);

}  // namespace topout::console
