// The least that a server can do: one `send` for each input to each member of the room, with no parsing and no game.

#include <array>
#include <cstdio>
#include <map>
#include <print>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <unistd.h>

#include "bench/load/system.hpp"
#include "guarded.hpp"

namespace topout::bench {
namespace {

class Floor {
 public:
  Floor() {
    sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    checked(bind(listener_, reinterpret_cast<sockaddr*>(&address), size), "bind");
    checked(listen(listener_, SOMAXCONN), "listen");
    checked(getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
    watch(epoll_, listener_, {.fd = listener_});
    std::println(R"({{"port":{}}})", ntohs(address.sin_port));
    std::fflush(stdout);
  }

  [[noreturn]] void serve() {
    std::array<epoll_event, 256> events{};
    for (;;) {
      const int count = checked(epoll_wait(epoll_, events.data(), events.size(), -1), "epoll_wait");
      for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(count))) {
        if (event.data.fd == listener_) {
          admit();
        } else {
          relay(event.data.fd);
        }
      }
    }
  }

 private:
  using Room = std::vector<int>;
  static constexpr std::size_t mask_bytes = 4;
  static constexpr std::size_t input_bytes = 2 + mask_bytes + floor_message_bytes;

  static void send_to(int socket, std::string_view bytes) { send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

  // Members of a room send the same request, so its text serves as the room's name.
  void admit() {
    const int socket = checked(accept(listener_, nullptr, nullptr), "accept");
    switch_on(socket, IPPROTO_TCP, TCP_NODELAY);
    const ssize_t size = checked(recv(socket, buffer_.data(), buffer_.size(), 0), "recv");
    Room& room = rooms_[{buffer_.data(), static_cast<std::size_t>(size)}];
    room.push_back(socket);
    room_of_[socket] = &room;
    send_to(socket, "HTTP/1.1 101 Switching Protocols\r\n\r\n");
    watch(epoll_, socket, {.fd = socket});
  }

  void relay(int sender) {
    const ssize_t size = recv(sender, buffer_.data(), buffer_.size(), 0);
    Room& room = *room_of_[sender];
    if (size <= 0) {
      std::erase(room, sender);
      close(sender);
      return;
    }
    for (std::size_t start = 0; std::cmp_less(start, size); start += input_bytes) {
      // The mask is zero, so a shorter header over its end turns the input into a server's frame.
      char* frame = &buffer_[start + mask_bytes];
      frame[0] = '\x81';
      frame[1] = floor_message_bytes;
      for (const int member : room) send_to(member, {frame, input_bytes - mask_bytes});
    }
  }

  int epoll_ = checked(epoll_create1(0), "epoll_create1");
  int listener_ = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  std::map<std::string, Room> rooms_;
  std::unordered_map<int, Room*> room_of_;
  std::array<char, 32 * input_bytes> buffer_{};
};

}  // namespace
}  // namespace topout::bench

int main() {
  return topout::bench::guarded([&] {
    topout::bench::Floor().serve();
    return 0;
  });
}
