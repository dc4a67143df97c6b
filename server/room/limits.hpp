#pragma once

#include <chrono>

#include "room/budget.hpp"

// The waits and rates of a room. docs/hosting.md lists those that people can meet.
namespace topout::room {

inline constexpr std::chrono::seconds join_deadline{10};
inline constexpr std::chrono::seconds countdown{3};
inline constexpr std::chrono::seconds intermission{3};
inline constexpr std::chrono::seconds wait_for_the_rest{20};
inline constexpr std::chrono::seconds seat_hold{30};
inline constexpr std::chrono::seconds idle_warning{90};
inline constexpr std::chrono::seconds idle_limit{120};
inline constexpr int draws_that_end_a_match = 3;

// How far a predicting player's engine may trail the room clock.
inline constexpr game::Tick lag_allowance = 15;
// After a longer stall of the server the room clock slips, so that games do not race to catch up.
inline constexpr Ticks longest_catch_up{15};

inline constexpr Rate join_rate{10, std::chrono::seconds{1}};
inline constexpr Rate chat_rate{10, std::chrono::seconds{1}};
inline constexpr Rate small_change_rate{200, Ticks{6}};                // Enough to set up a hundred players in one go.
inline constexpr Rate large_change_rate{20, std::chrono::seconds{1}};  // Those that are answered with a whole room.

// Past either of these, others see a board's latest state at each digest instead of every move.
inline constexpr std::size_t most_boards_shown_live = 8;
inline constexpr Rate live_update_rate{600, Ticks{1}};  // Of updates that inputs cause.
inline constexpr Ticks digest_interval{15};

}  // namespace topout::room
