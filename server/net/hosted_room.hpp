#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/strand.hpp>

#include "net/metrics.hpp"
#include "room/room.hpp"

namespace topout::net {

// A room, with what its worker keeps about it. The room runs only on the strand. Messages that have waited are written
// from outside it, which is safe because a worker is one thread.
struct HostedRoom {
  HostedRoom(boost::asio::io_context& context, room::RoomSetup setup)
      : name(setup.name), strand(make_strand(context)), room(std::move(setup)) {}

  std::string name;
  boost::asio::strand<boost::asio::io_context::executor_type> strand;
  room::Room room;
  std::uint64_t serial = 0;  // Tells it from earlier rooms of its name.
  int sockets = 0;           // Those on their way to it too, of which the room knows nothing.
  Count::Share place;        // Among the open rooms. Without one, nobody enters.
  room::Census counted;
  room::Time wake_at = room::no_time;
  std::uint64_t listed_revision = 0;
};

}  // namespace topout::net
