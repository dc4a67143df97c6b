#pragma once

#include <memory>

#include "net/worker.hpp"

namespace topout::net {

// Finishes the handshake, then carries messages between the socket and the room until either ends it.
void serve_web_socket(Arrival arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted);

}  // namespace topout::net
