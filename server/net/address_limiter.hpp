#pragma once

#include <map>
#include <memory>
#include <mutex>

#include <boost/asio/ip/address.hpp>

namespace topout::net {

// Counts open connections by address. An IPv6 /64 is one address, since one machine may hold all of it.
class AddressLimiter {
 public:
  // Counts one connection while it lives. It may be dropped on any thread.
  using Ticket = std::shared_ptr<void>;

  explicit AddressLimiter(int most) : most_(most) {}

  // Gives null if the address has too many.
  Ticket admit(const boost::asio::ip::address& address);

 private:
  int most_;
  std::mutex mutex_;
  std::map<boost::asio::ip::address, int> open_;
};

}  // namespace topout::net
