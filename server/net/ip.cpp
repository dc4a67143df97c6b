#include "net/ip.hpp"

#include <algorithm>

#include <arpa/inet.h>

namespace topout::net {
namespace {

constexpr Ip mapped_v4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}};
constexpr std::size_t v4_offset = 12;

}  // namespace

std::optional<Ip> Ip::parse(std::string_view text) {
  if (text.contains('\0')) return std::nullopt;
  const std::string whole(text);
  if (Ip ip = mapped_v4; inet_pton(AF_INET, whole.c_str(), &ip.bytes[v4_offset]) == 1) return ip;
  if (Ip ip; inet_pton(AF_INET6, whole.c_str(), ip.bytes.data()) == 1) return ip;
  return std::nullopt;
}

Ip Ip::first_bits(int count) const {
  Ip kept = *this;
  for (std::uint8_t& byte : kept.bytes) {
    byte &= static_cast<std::uint8_t>(0xFF00U >> static_cast<unsigned>(std::clamp(count, 0, 8)));
    count -= 8;
  }
  return kept;
}

std::string Ip::group() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (first_bits(8 * v4_offset) == mapped_v4) return inet_ntop(AF_INET, &bytes[v4_offset], text.data(), text.size());
  return inet_ntop(AF_INET6, first_bits(64).bytes.data(), text.data(), text.size()) + std::string("/64");
}

}  // namespace topout::net
