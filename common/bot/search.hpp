#pragma once

#include <cstdint>
#include <optional>

#include "bot/level.hpp"
#include "bot/move.hpp"
#include "bot/terms.hpp"
#include "game/engine.hpp"

namespace topout::bot {

// The move that a level makes, or nothing while there is no piece. It depends only on the arguments, and of the
// engine only on what a person sees. The seed decides its opening or its mistakes; one will do for a whole round.
std::optional<Move> choose(const game::Engine& engine, int level, std::uint64_t seed);

// The same with any skill and weights, for tuning.
std::optional<Move> choose(const game::Engine& engine, const Skill& skill, const Weights& weights, std::uint64_t seed);

}  // namespace topout::bot
