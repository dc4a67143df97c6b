#pragma once

#include <optional>
#include <vector>

#include "bot/move.hpp"
#include "game/engine.hpp"

// The actions that make a move, if they are applied before time next moves the piece.
namespace topout::bot {

// The fewest actions, hold included, after which the piece has only to go straight down. Nothing if the move cannot
// be reached from where the piece is now. A move's piece may be in any orientation that covers the same cells.
std::optional<std::vector<game::Action>> steering_for(const game::Engine& engine, const Move& move);

// Sends the piece in play straight down and locks it, as far as the rule set has actions for that. Time does the rest.
std::vector<game::Action> actions_to_drop(const game::Engine& engine);

// The one and then the other.
std::optional<std::vector<game::Action>> actions_for(const game::Engine& engine, const Move& move);

}  // namespace topout::bot
