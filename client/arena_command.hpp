#pragma once

#include "tools/bots/arena.hpp"

namespace topout {

// `topout arena`. If it is interrupted, it reports the rounds so far and then throws.
void run_arena(const tools::ArenaPlan& plan, const tools::Timing& timing);

}  // namespace topout
