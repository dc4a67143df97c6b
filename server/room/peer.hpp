#pragma once

#include <string_view>

namespace topout::room {

// The far end of a connection. Neither call may re-enter the room.
class Peer {
 public:
  virtual void send(std::string_view message) = 0;
  // After this the room has forgotten the peer.
  virtual void close() = 0;
  // Equal for peers that share the limits by address. Empty where none apply.
  virtual std::string_view address() const { return {}; }

 protected:
  ~Peer() = default;
};

}  // namespace topout::room
