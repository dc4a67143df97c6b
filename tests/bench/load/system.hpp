#pragma once

#include <cerrno>
#include <cstdint>
#include <system_error>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

// What the load generator and the floor both ask of Linux.
namespace topout::bench {

template <class Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

inline sockaddr_in loopback(int port) {
  return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
}

inline void switch_on(int socket, int level, int option) {
  const int on = 1;
  checked(setsockopt(socket, level, option, &on, sizeof on), "setsockopt");
}

inline void watch(int epoll, int socket, epoll_data_t data) {
  epoll_event event{EPOLLIN, data};
  checked(epoll_ctl(epoll, EPOLL_CTL_ADD, socket, &event), "epoll_ctl");
}

// The floor parses nothing, so every message to it has this size, and holds the answer that it is to pass on.
inline constexpr std::size_t floor_message_bytes = 120;

}  // namespace topout::bench
