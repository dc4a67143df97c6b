#pragma once

#include <vector>

#include "room/gallery.hpp"

namespace topout::testing {

// Tells each peer in turn.
class PlainGallery final : public room::Gallery {
 public:
  void add(room::Peer& peer) override { peers_.push_back(&peer); }
  void remove(room::Peer& peer) override { std::erase(peers_, &peer); }
  void tell(std::string_view message) override {
    for (room::Peer* peer : peers_) peer->send_soon(message);
  }

 private:
  std::vector<room::Peer*> peers_;
};

}  // namespace topout::testing
