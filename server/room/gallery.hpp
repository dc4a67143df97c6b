#pragma once

#include <string_view>

#include "room/peer.hpp"

namespace topout::room {

// A room's spectators, who are told things together so that a crowd of them costs the players no time.
class Gallery {
 public:
  virtual ~Gallery() = default;

  virtual void add(Peer& peer) = 0;
  virtual void remove(Peer& peer) = 0;
  // Does what `send_soon` to each of them would.
  virtual void tell(std::string_view message) = 0;
};

}  // namespace topout::room
