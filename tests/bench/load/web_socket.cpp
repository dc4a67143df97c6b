#include "bench/load/web_socket.hpp"

#include <array>
#include <cstring>
#include <stdexcept>

#include <unistd.h>

#include "bench/load/system.hpp"

namespace topout::bench {
namespace {

constexpr std::size_t two_byte_length = 126;
constexpr std::size_t eight_byte_length = 127;

// Linux starts stamping a moment after it is first asked to, so the earliest packets have no stamp.
Moment arrival_of(const msghdr& header) {
  const cmsghdr* control = CMSG_FIRSTHDR(&header);
  if (!control) return Clock::now();
  timespec time{};
  std::memcpy(&time, CMSG_DATA(control), sizeof time);
  return Moment(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

}  // namespace

WebSocket::WebSocket(int port, std::string_view path) : socket_(checked(socket(AF_INET, SOCK_STREAM, 0), "socket")) {
  switch_on(socket_, IPPROTO_TCP, TCP_NODELAY);
  switch_on(socket_, SOL_SOCKET, SO_TIMESTAMPNS);
  const sockaddr_in address = loopback(port);
  checked(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
  write("GET " + std::string(path) + " HTTP/1.1\r\nHost: 127.0.0.1:" + std::to_string(port) +
        "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
        "\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
}

// A reset leaves no port waiting, of which run after run would use up the supply.
WebSocket::~WebSocket() {
  const linger reset{1, 0};
  setsockopt(socket_, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  close(socket_);
}

void WebSocket::send(std::string_view message, Opcode opcode) const {
  const auto byte = [](std::size_t value) { return static_cast<char>(value); };
  std::string frame{byte(0x80 | static_cast<std::size_t>(opcode)),
                    byte(0x80 | std::min(message.size(), two_byte_length))};
  if (message.size() >= two_byte_length) frame += {byte(message.size() >> 8), byte(message.size())};
  write(frame.append(4, '\0').append(message));  // A mask of zero costs us nothing, and a server as much as any.
}

void WebSocket::write(std::string_view bytes) const {
  const ssize_t sent = checked(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT), "send");
  if (sent != std::ssize(bytes)) throw std::runtime_error("The server has stopped reading.");
}

std::size_t WebSocket::read(Listener& listener) {
  static std::array<char, 1 << 16> buffer;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec))> control{};
  iovec space{buffer.data(), buffer.size()};
  msghdr header{};
  header.msg_iov = &space;
  header.msg_iovlen = 1;
  header.msg_control = control.data();
  header.msg_controllen = control.size();
  const auto size = static_cast<std::size_t>(checked(recvmsg(socket_, &header, 0), "recvmsg"));
  if (size == 0) throw std::runtime_error("The server dropped a connection.");

  const Moment arrived = arrival_of(header);
  std::string_view rest = unread_.append(buffer.data(), size);
  while (const std::size_t used = open_ ? take_frame(rest, listener, arrived) : take_response(rest, listener)) {
    rest.remove_prefix(used);
  }
  unread_.erase(0, unread_.size() - rest.size());
  return size;
}

std::size_t WebSocket::take_response(std::string_view bytes, Listener& listener) {
  constexpr std::string_view blank_line = "\r\n\r\n";
  const std::size_t end = bytes.find(blank_line);
  if (end == std::string_view::npos) return 0;
  if (!bytes.starts_with("HTTP/1.1 101")) throw std::runtime_error("The server refused: " + std::string(bytes));
  open_ = true;
  listener.opened();
  return end + blank_line.size();
}

std::size_t WebSocket::take_frame(std::string_view bytes, Listener& listener, Moment arrived) const {
  if (bytes.size() < 2) return 0;
  const auto byte = [bytes](std::size_t index) -> std::size_t { return static_cast<unsigned char>(bytes[index]); };
  std::size_t size = byte(1);
  std::size_t start = 2;
  if (size >= two_byte_length) {
    start += size == eight_byte_length ? 8 : 2;
    if (bytes.size() < start) return 0;
    size = 0;
    for (std::size_t index = 2; index < start; ++index) size = size << 8 | byte(index);
  }
  if (bytes.size() < start + size) return 0;

  const std::string_view payload = bytes.substr(start, size);
  const auto opcode = static_cast<Opcode>(byte(0) ^ 0x80);  // A fragment then matches nothing.
  if (opcode == Opcode::ping) {
    send(payload, Opcode::pong);
  } else if (opcode == Opcode::text || opcode == Opcode::binary) {
    listener.hear(payload, arrived);
  } else {
    throw std::runtime_error("The server closed a connection, or sent a fragment: " + std::string(payload));
  }
  return start + size;
}

}  // namespace topout::bench
