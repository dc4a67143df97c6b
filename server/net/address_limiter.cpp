#include "net/address_limiter.hpp"

#include <algorithm>

namespace topout::net {
namespace {

namespace ip = boost::asio::ip;

ip::address group_of(const ip::address& address) {
  if (address.is_v4()) return address;
  if (address.to_v6().is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address.to_v6());
  ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
  return ip::address_v6(bytes);
}

}  // namespace

AddressLimiter::Ticket AddressLimiter::admit(const ip::address& address) {
  const std::scoped_lock lock(mutex_);
  const auto entry = open_.try_emplace(group_of(address)).first;
  if (most_ > 0 && entry->second >= most_) return nullptr;
  ++entry->second;
  return {this, [this, entry](void*) {
            const std::scoped_lock leaving(mutex_);
            if (--entry->second == 0) open_.erase(entry);
          }};
}

}  // namespace topout::net
