#pragma once

#include <optional>
#include <span>

#include "game/round.hpp"
#include "wire/patch.hpp"
#include "wire/room_view.hpp"

// A round's slots, told as seats and names, for a live round and a replay alike.
namespace topout::wire {

using Roster = std::span<const RosterEntry>;

// Sets every field that the round decides. The view must be new, or last drawn from an earlier state of that contender.
void draw_contender(const game::Contender& contender, Roster roster, Editor<BoardView>& view);

// The round must be decided.
Result result_of(const game::Round& round, Roster roster, bool final);

}  // namespace topout::wire
