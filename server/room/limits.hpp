#pragma once

#include <chrono>

#include "room/budget.hpp"
#include "wire/limits.hpp"

// The waits and rates of a room. docs/limits.md lists those that people can meet.
namespace topout::room {

// What the operator can set.
struct Limits {
  int greeting_seconds = 10;  // To send a request, and again to join.
  int message_depth = wire::max_nesting;
  int round_minutes = 180;
  int actions_per_second = 1000;  // A soft drop is an action a row.
  int chat_per_minute = 60;
  int changes_per_minute = 600;

  Rate actions() const { return per_second(actions_per_second); }
  Rate chat() const { return {10, per_minute(chat_per_minute).interval}; }
  // Of everyone together, so that a crowd of new connections cannot fill the queues of those who listen.
  Rate room_chat() const { return {20 * chat().burst, chat().interval / 20}; }
  // Enough to set up a hundred players in one go.
  Rate small_changes() const { return {200, per_minute(changes_per_minute).interval}; }
  // Those that are answered with a whole room.
  Rate large_changes() const { return {small_changes().burst / 10, 10 * small_changes().interval}; }
};

inline constexpr std::chrono::seconds countdown{3};
inline constexpr std::chrono::seconds intermission{3};
inline constexpr std::chrono::seconds wait_for_the_rest{20};
inline constexpr std::chrono::seconds wait_before_bots_play{5};  // When they have only each other.
inline constexpr std::chrono::seconds bots_play_on{10};          // After the last person is out.
inline constexpr std::chrono::seconds wait_for_the_store{1};
inline constexpr std::chrono::seconds seat_hold{30};
inline constexpr std::chrono::seconds idle_warning{90};
inline constexpr std::chrono::seconds idle_limit{120};
inline constexpr int draws_that_end_a_match = 3;

// How far a predicting player's engine may trail the room clock.
inline constexpr game::Tick lag_allowance = 15;
// After a longer stall of the server the room clock slips, so that games do not race to catch up.
inline constexpr Ticks longest_catch_up{15};

// Past either of these, others see a board's latest state at each digest instead of every move.
inline constexpr std::size_t most_boards_shown_live = 8;
inline constexpr Rate live_update_rate{600, Ticks{1}};  // Of updates that inputs cause.
// A little longer in the largest rooms, to keep a viewer under 60 kB/s.
constexpr Ticks digest_interval(std::size_t boards) { return Ticks(15 + boards / 50); }

}  // namespace topout::room
