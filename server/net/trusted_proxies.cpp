#include "net/trusted_proxies.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::net {
namespace {

std::string_view take_last_item(std::string_view& list) {
  const std::size_t comma = list.rfind(',');
  const std::string_view item = list.substr(comma + 1);
  list = comma == std::string_view::npos ? std::string_view{} : list.substr(0, comma);
  return wire::trimmed(item);
}

// Some proxies add the port, as in 192.0.2.1:5000 and [2001:db8::1]:5000.
std::string_view without_port(std::string_view hop) {
  if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
  return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

wire::Checked<TrustedProxies> TrustedProxies::parse(std::string_view list) {
  TrustedProxies proxies;
  while (!list.empty()) {
    const std::string_view item = take_last_item(list);
    if (item.empty()) continue;
    const std::optional<Range> range = parse_range(item);
    if (!range) {
      return std::unexpected(wire::Mistake{"", fmt::format("must be addresses or ranges with commas between, such as "
                                                           "127.0.0.1,10.0.0.0/8,fd00::/8. \"{}\" is neither",
                                                           wire::printable(item.substr(0, 100)))});
    }
    proxies.ranges_.push_back(*range);
  }
  return proxies;
}

std::optional<TrustedProxies::Range> TrustedProxies::parse_range(std::string_view text) {
  const std::string_view address = text.substr(0, text.find('/'));
  const std::optional<Ip> ip = Ip::parse(address);
  if (!ip) return std::nullopt;
  if (address == text) return Range{*ip, Ip::bits};

  const std::string_view length = text.substr(address.size() + 1);
  const int most = address.contains(':') ? Ip::bits : 32;
  int given = -1;
  const char* end = std::from_chars(length.begin(), length.end(), given).ptr;
  if (end != length.end() || given < 0 || given > most) return std::nullopt;
  const int bits = Ip::bits - most + given;
  return Range{ip->first_bits(bits), bits};
}

bool TrustedProxies::include(const Ip& ip) const {
  return std::ranges::any_of(ranges_, [&](const Range& range) { return ip.first_bits(range.bits) == range.start; });
}

Ip TrustedProxies::client_behind(Ip peer, std::string_view forwarded_for) const {
  while (include(peer)) {
    const std::optional<Ip> hop = Ip::parse(without_port(take_last_item(forwarded_for)));
    if (!hop) break;
    peer = *hop;
  }
  return peer;
}

}  // namespace topout::net
