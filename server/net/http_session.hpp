#pragma once

#include <chrono>
#include <functional>

#include "net/arrival.hpp"
#include "net/routes.hpp"

namespace topout::net {

struct HttpHandlers {
  Door* door;
  std::chrono::seconds request_deadline;
  std::function<Answer(const Request&)> route;
  std::function<void(Arrival)> hand_over;
};

// Answers requests until the socket closes or becomes a WebSocket.
void serve_http(boost::asio::ip::tcp::socket socket, Pass pass, const HttpHandlers& handlers);

// Whether a server at this address answers /healthz with 200.
bool is_healthy(const std::string& host, int port);

}  // namespace topout::net
