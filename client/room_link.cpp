#include "room_link.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include <poll.h>

namespace topout {
namespace {

// Keys, messages and the game's timers wake us on time. This is for the rest: clocks, a lone Esc, a new window size,
// a new connection and a request to stop.
constexpr core::Millis max_wait{50};

core::Time in_millis(std::chrono::steady_clock::time_point time) {
  return std::chrono::time_point_cast<core::Millis>(time);
}

std::string explained(const wire::Error& error) {
  if (error.is(wire::ErrorCode::wrong_password) || error.is(wire::ErrorCode::locked)) {
    return error.message + " (--password, or TOPOUT_PASSWORD)";
  }
  if (error.is(wire::ErrorCode::room_full)) return error.message + " (topout watch)";
  return error.message;
}

}  // namespace

core::Time steady_now() { return in_millis(std::chrono::steady_clock::now()); }

void RoomLink::exchange(const Receiver& receive) {
  flush();
  do {  // What arrives may call for an answer.
    for (const wire::ServerMessage& message : link_.receive()) receive(message);
    if (session_.has_left()) return;
    if (session_.failure()) throw std::runtime_error(explained(*session_.failure()));
    const net::Link::Change change = link_.maintain();
    if (change == net::Link::Change::lost) session_.lose_connection(steady_now());
    if (change == net::Link::Change::reconnected) session_.rejoin();
  } while (flush());
  if (!session_.state().entered() && steady_now() > enter_by_) {
    throw std::runtime_error("The server did not answer the request to join");
  }
}

bool RoomLink::flush() {
  const std::vector<wire::ClientMessage> outbox = session_.take_outbox();
  for (const wire::ClientMessage& message : outbox) link_.send(message);
  return !outbox.empty();
}

void RoomLink::wait(int other, core::Time wake) const {
  const core::Time start = steady_now();
  const core::Millis timeout = std::clamp(wake, start, start + max_wait) - start;
  std::array<pollfd, 2> sources{{{link_.descriptor(), POLLIN}, {other, POLLIN}}};
  poll(sources.data(), sources.size(), static_cast<int>(timeout.count()));
}

std::optional<core::Time> RoomLink::reconnecting_until() const {
  const auto deadline = link_.deadline();
  return deadline ? std::optional(in_millis(*deadline)) : std::nullopt;
}

}  // namespace topout
