#pragma once

#include "bot/terms.hpp"

namespace topout::tuning {

// Weights that keep a player alive who looks no further than the piece in play. Fitting to values does that poorly, so
// this is the cross-entropy method on a few terms: draw candidates, play them, and draw the next around the best.
bot::Weights evolve_survivor();

}  // namespace topout::tuning
