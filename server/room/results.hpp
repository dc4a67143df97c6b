#pragma once

#include <span>

#include "game/round.hpp"
#include "room/errands.hpp"
#include "room/match.hpp"
#include "wire/room_view.hpp"

// A round's slots, told as seats and names.
namespace topout::room {

using Roster = std::span<const wire::RosterEntry>;

std::optional<wire::Seat> seat_of(std::optional<game::Slot> slot, Roster roster);
std::optional<wire::EndingView> ending_of(const game::Contender& contender, Roster roster);

// The round must be decided.
wire::Result result_of(const game::Round& round, Roster roster, bool final);

// What the store keeps of the round that a match has just concluded.
FinishedRound finished_round(const Match& match, const std::string& room, bool listed);

}  // namespace topout::room
