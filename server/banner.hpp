#pragma once

#include <string>

#include "net/server.hpp"

namespace topout {

// What the operator reads on start: how to watch, how to play, and who can reach the server.
std::string banner(const net::Listening& listening, const net::Config& config);

}  // namespace topout
