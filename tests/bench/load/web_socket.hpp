#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace topout::bench {

// The kernel stamps what arrives by this clock.
using Clock = std::chrono::system_clock;
using Moment = Clock::time_point;

// Just enough of a WebSocket client, so that a core can drive thousands. Anything unexpected throws.
class WebSocket {
 public:
  enum class Opcode : std::uint8_t { text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void opened() = 0;
    // `arrived` is when the bytes reached the socket, however long we took to read them.
    virtual void hear(std::string_view message, Moment arrived) = 0;
  };

  WebSocket(int port, std::string_view path);
  ~WebSocket();
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;

  int descriptor() const { return socket_; }
  void send(std::string_view message, Opcode opcode = Opcode::text) const;
  // Reads once, and gives the number of bytes.
  std::size_t read(Listener& listener);

 private:
  void write(std::string_view bytes) const;
  // Each gives the number of bytes that it used, which is 0 until they have all come.
  std::size_t take_response(std::string_view bytes, Listener& listener);
  std::size_t take_frame(std::string_view bytes, Listener& listener, Moment arrived) const;

  int socket_;
  bool open_ = false;
  std::string unread_;
};

}  // namespace topout::bench
