#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "net/connection.hpp"

namespace topout::net {

// A connection that is made again when it is lost. Only the constructor blocks.
class Link {
 public:
  using Clock = std::chrono::steady_clock;

  // As long as a server holds a seat.
  static constexpr std::chrono::seconds patience{30};
  // Enough for a proxy to be restarted. A server that refuses connections has lost its rooms anyway.
  static constexpr std::chrono::seconds patience_when_refused{3};
  static constexpr std::chrono::milliseconds dial_interval{500};

  enum class Change : std::uint8_t { none, lost, reconnected };

  explicit Link(Address address);

  // Negative while there is no connection.
  int descriptor() const { return connection_ ? connection_->descriptor() : -1; }

  // What is sent while there is no connection is dropped.
  void send(const wire::ClientMessage& message);
  std::vector<wire::ServerMessage> receive();
  void linger();

  // Call it after each `receive`. Throws std::runtime_error when it gives up.
  Change maintain();
  // From a loss until the server has welcomed us again: when we will give up.
  std::optional<Clock::time_point> deadline() const;

 private:
  struct Outage {
    std::string cause;
    Clock::time_point deadline;
    std::optional<Clock::time_point> refused_since;
  };

  void lose(Clock::time_point now);
  void dial(Clock::time_point now);
  bool finish_dial(Clock::time_point now);

  Address address_;
  std::unique_ptr<Connection> connection_;
  std::string server_ip_;
  bool was_welcomed_ = false;
  std::optional<Outage> outage_;
  Clock::time_point next_dial_;
  std::future<std::unique_ptr<Connection>> dialled_;
  std::jthread dialler_;
};

}  // namespace topout::net
