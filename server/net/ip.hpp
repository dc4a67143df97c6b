#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace topout::net {

// An IPv6 address, or an IPv4 address in its mapped form (::ffff:a.b.c.d), so that both spellings are one address.
struct Ip {
  static constexpr int bits = 128;

  static std::optional<Ip> parse(std::string_view text);

  Ip first_bits(int count) const;
  // The name under which it is limited. An IPv6 /64 is one address, since one machine may hold all of it.
  std::string group() const;
  bool operator==(const Ip&) const = default;

  std::array<std::uint8_t, bits / 8> bytes{};
};

}  // namespace topout::net
