#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/room_state.hpp"

// Figures and facts, put into words.
namespace topout::console {

// "1:05", or "01:05:250" when precise.
std::string clock_text(core::Millis time, bool precise = false);
// "2027-01-04 14:49 UTC"
std::string date_text(std::int64_t unix_seconds);
std::string pieces_a_second(int pieces, core::Millis time);
std::string attack_a_minute(std::int64_t attack, core::Millis time);

std::string rules_text(const wire::RulesView& rules);
// A mark for each round of the match, won or still to win.
std::string wins_text(int wins, int first_to);
std::string ending_text(const wire::EndingView& ending, const core::RoomState& state);
// What the room is waiting for.
std::string status_text(const core::RoomState& state, core::Time now, std::string_view ready_key);

}  // namespace topout::console
