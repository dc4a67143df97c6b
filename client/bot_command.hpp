#pragma once

#include "net/address.hpp"
#include "tools/bots/mind.hpp"
#include "visit_command.hpp"

namespace topout {

// `topout bot`: returns when it is interrupted. Any other end throws std::runtime_error. Either way the seat is given
// up at once, and an outside bot is ended.
void run_bot(net::Address address, const VisitOptions& options, const tools::Recipe& recipe,
             const tools::Timing& timing);

}  // namespace topout
