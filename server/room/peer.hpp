#pragma once

#include <string_view>

#include "wire/codec.hpp"

namespace topout::room {

struct Member;

// The far end of a connection. No call may re-enter the room.
class Peer {
 public:
  virtual void send(std::string_view message) = 0;
  // It may wait a moment, to share a write with later messages. The order is kept.
  virtual void send_soon(std::string_view message) { send(message); }
  virtual void refuse(const wire::Error& error) { send(wire::encode(error)); }
  // After this the room has forgotten the peer.
  virtual void close() = 0;

  // Equal for peers that share the limits by address. Empty where none apply.
  virtual std::string_view address() const { return {}; }
  // Wrong passwords count against the address, whichever room and connection they come by.
  virtual bool may_guess_password() const { return true; }
  virtual void count_wrong_password() {}

 protected:
  ~Peer() = default;

 private:
  friend class Members;
  Member* member_ = nullptr;
};

}  // namespace topout::room
