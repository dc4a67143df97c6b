#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "net/address.hpp"
#include "wire/client_messages.hpp"
#include "wire/room_list.hpp"
#include "wire/server_messages.hpp"

// Talking to a server. What fails to reach one throws std::runtime_error, with a sentence for the person.
namespace topout::net {

// Nothing listens at the address.
struct Refused : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// For reaching a server that we have reached before.
struct Redial {
  std::string server_ip;
  std::stop_token cancel;
};

struct Loss {
  std::string cause;
  bool would_recur = false;  // A new connection would fare no better.
};

// A WebSocket to a room. It has no thread: its owner waits for `descriptor()` and calls `receive()`, and does that at
// least once a second so that pings go out.
class Connection {
 public:
  explicit Connection(const Address& address, const Redial& redial = {});
  ~Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  int descriptor() const;
  std::string server_ip() const;

  // Neither of these blocks.
  void send(const wire::ClientMessage& message);
  std::vector<wire::ServerMessage> receive();

  // Why the connection ended, if it has.
  const std::optional<Loss>& loss() const;

  // Gives the server a moment to read what was sent and to hang up.
  void linger();

 private:
  class Socket;
  std::unique_ptr<Socket> socket_;
};

wire::RoomList fetch_rooms(const Address& address);
// Gives the text of the file, unread.
std::string fetch_replay(const ReplayLink& link, std::size_t max_bytes);

}  // namespace topout::net
