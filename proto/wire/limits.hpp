#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>

#include "game/types.hpp"
#include "wire/fields.hpp"

namespace topout::wire {

inline constexpr int protocol_version = 1;
inline constexpr std::uint16_t default_port = 7654;
inline constexpr std::string_view default_room = "main";

inline constexpr std::size_t max_client_message_bytes = 4096;
inline constexpr int max_nesting = 16;
inline constexpr std::size_t max_actions_per_input = 64;
inline constexpr std::size_t max_room_name_length = 32;
inline constexpr int max_name_width = 24;  // In terminal cells.
inline constexpr int max_chat_length = 200;

using Seat = int;
// The seat of a player who leaves a match is not given out again until it ends, so numbers can pass the seat count.
inline constexpr Bounds seat_range{0, 2 * game::max_players - 1, 0, game::max_players};
inline constexpr Bounds count_range{0, std::numeric_limits<int>::max()};
inline constexpr Bounds name_length{1, 64};
inline constexpr Bounds handicap_range{0, 400};
inline constexpr Bounds sentence_length{0, 1000};
inline constexpr Bounds per_player{.max_items = game::max_players};

}  // namespace topout::wire
