#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/contender.hpp"

// Sides rank by the tick of their last top-out, whatever the order in which the server learnt of them.
namespace topout::game {

struct Outcome {
  std::vector<Slot> winners;  // None for a draw, or for a game played alone that missed its goal.
  std::vector<int> places;    // By slot, from 1. Teammates share a place, as do sides that went out on one tick.
};

// If one side at most is left: the tick that a survivor must reach to have outlasted the rest.
std::optional<Tick> tick_to_win(std::span<const Contender> all);

// Gives nothing while the round could still go either way.
std::optional<Outcome> decide(std::span<const Contender> all);

}  // namespace topout::game
