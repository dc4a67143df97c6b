#pragma once

#include <deque>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/room_driver.hpp"
#include "support/viewer.hpp"

namespace topout::room {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using testing::Viewer;
using wire::Phase;

// A room and the people in it, with no socket and no real clock.
class Club : public testing::RoomDriver {
 public:
  using RoomDriver::RoomDriver;

  Viewer& connect() {
    room.connect(viewers_.emplace_back(), now);
    return viewers_.back();
  }
  // Then lets the room send what it has merged.
  void send(Viewer& from, std::string_view text) {
    room.receive(from, text, now);
    pass(Ticks{5});
  }
  void send(Viewer& from, const wire::ClientMessage& message) {
    EXPECT_TRUE(testing::matches_schema(wire::encode(message)));
    send(from, wire::encode(message));
  }

  Viewer& join(const wire::Join& request) {
    Viewer& viewer = connect();
    send(viewer, request);
    return viewer;
  }
  Viewer& seat(const std::string& name, std::string_view settings = "{}") {
    return join({.name = name, .settings = *wire::decode_settings(settings)});
  }
  Viewer& watch() { return join({.role = wire::Role::spectator}); }
  void configure(Viewer& host, std::string_view settings) {
    send(host, wire::Configure{*wire::decode_settings(settings)});
  }
  void drop(Viewer& viewer) {
    room.disconnect(viewer, now);
    viewer.closed = true;
    pass(Ticks{5});
  }

  void start(auto&... players) {
    (send(players, wire::Ready{}), ...);
    pass(3s);
  }
  void play(Viewer& player, std::vector<game::Action> actions) { send(player, wire::Input{++seq, std::move(actions)}); }
  void top_out(Viewer& player) { play(player, std::vector(40, game::Action::drop)); }

  std::int64_t seq = 0;

 private:
  std::deque<Viewer> viewers_;
};

}  // namespace topout::room
