#pragma once

#include <functional>
#include <optional>

#include "core/session.hpp"
#include "net/link.hpp"

namespace topout {

core::Time steady_now();

// Carries a session's messages over a link, and has it rejoin when the link is made again.
class RoomLink {
 public:
  // It must pass the message on to the session.
  using Receiver = std::function<void(const wire::ServerMessage&)>;

  RoomLink(const net::Address& address, core::Session& session) : link_(address), session_(session) {}

  // Sends and receives, without waiting. Throws std::runtime_error if the stay cannot go on.
  void exchange(const Receiver& receive);
  // Gives true if there was anything to send.
  bool flush();
  // Until the server or the other descriptor has something, or until `wake`; and never for long.
  void wait(int other, core::Time wake) const;
  void linger() { link_.linger(); }

  // While the link is lost: when we will give up.
  std::optional<core::Time> reconnecting_until() const;

 private:
  net::Link link_;
  core::Session& session_;
  core::Time enter_by_ = steady_now() + core::Millis{10'000};
};

}  // namespace topout
