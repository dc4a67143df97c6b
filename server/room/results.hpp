#pragma once

#include <string>

#include "room/errands.hpp"
#include "room/match.hpp"

namespace topout::room {

// What the store keeps of the round that a match has just concluded.
FinishedRound finished_round(const Match& match, const std::string& room, bool listed);

}  // namespace topout::room
