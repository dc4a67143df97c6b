#include "console/input/replay_keys.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace topout::console {
namespace {

using core::ReplayControl;

constexpr std::array<std::pair<Key, ReplayControl>, 8> replay_controls{{
    {U' ', ReplayControl::play_or_pause},
    {key::left, ReplayControl::back},
    {key::right, ReplayControl::forward},
    {U',', ReplayControl::step_back},
    {U'.', ReplayControl::step_forward},
    {U'-', ReplayControl::slower},
    {U'+', ReplayControl::faster},
    {U'=', ReplayControl::faster},
}};

void move_clock(Key pressed, core::ReplayClock& clock) {
  for (const auto& [bound, control] : replay_controls) {
    if (pressed == bound) clock.obey(control);
  }
  if (pressed == key::home) clock.seek(0);
  if (pressed == key::end) clock.seek(clock.length());
  if (pressed >= U'0' && pressed <= U'9') clock.seek(clock.length() * static_cast<game::Tick>(pressed - U'0') / 10);
}

}  // namespace

bool handle_replay_key(const KeyEvent& event, core::ReplayClock& clock, UiState& ui) {
  const Key pressed = without_case(event.key);
  if (event.pasted || event.stroke == Stroke::release || pressed == key::none || pressed == key::focus_lost)
    return true;
  if (pressed == U'q' || pressed == key::ctrl_c) return false;
  const bool toggles = pressed == U' ' || pressed == U'?' || pressed == key::tab;
  if (toggles && event.stroke == Stroke::repeat) return true;

  ui.help = pressed == U'?' && !ui.help;
  if (pressed == key::tab) ui.page = ui.page == Page::standings ? Page::boards : Page::standings;
  if (pressed == key::up) ui.scroll = std::max(ui.scroll - 1, 0);
  if (pressed == key::down) ++ui.scroll;
  move_clock(pressed, clock);
  return true;
}

}  // namespace topout::console
