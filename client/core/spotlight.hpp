#pragma once

#include <vector>

#include "core/room_state.hpp"

// Which boards get the room on a screen that cannot show them all.
namespace topout::core {

using Boards = std::vector<const wire::BoardView*>;

// Our own board, our team's, then the others by team and seat. Nothing moves during a round.
Boards in_fixed_order(const RoomState& state);

// Our own board, our target's, then the leaders: by survival, knock-outs and attack.
Boards by_interest(const RoomState& state);

}  // namespace topout::core
