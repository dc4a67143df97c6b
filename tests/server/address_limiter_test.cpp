#include "net/address_limiter.hpp"

#include <gtest/gtest.h>

namespace topout::net {
namespace {

using boost::asio::ip::make_address;

TEST(AddressLimiter, APlaceIsFreeAgainWhenItsTicketGoes) {
  AddressLimiter limiter(1);
  AddressLimiter::Ticket ticket = limiter.admit(make_address("192.0.2.1"));
  EXPECT_FALSE(limiter.admit(make_address("::ffff:192.0.2.1")));
  EXPECT_TRUE(limiter.admit(make_address("::ffff:192.0.2.2")));
  ticket.reset();
  EXPECT_TRUE(limiter.admit(make_address("192.0.2.1")));
}

TEST(AddressLimiter, AnIpv6NetworkIsOneAddress) {
  AddressLimiter limiter(1);
  const AddressLimiter::Ticket ticket = limiter.admit(make_address("2001:db8:0:1::1"));
  EXPECT_FALSE(limiter.admit(make_address("2001:db8:0:1:ffff::2")));
  EXPECT_TRUE(limiter.admit(make_address("2001:db8:0:2::1")));
}

}  // namespace
}  // namespace topout::net
