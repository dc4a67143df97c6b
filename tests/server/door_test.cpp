#include "net/door.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace topout::net {
namespace {

using namespace std::chrono_literals;

constexpr room::Time noon{12h};

Ip ip(std::string_view text) { return Ip::parse(text).value(); }

std::string client_of(std::string_view peer, std::string_view forwarded_for) {
  return TrustedProxies::parse("10.0.0.0/9, fd00::1,\r\n")->client_behind(ip(peer), forwarded_for).group();
}

// Asks for the lobby on a new connection, which stays open.
class Callers {
 public:
  explicit Callers(const Config& config, int max_connections = 1000) : door_(config, max_connections) {}

  // Gives 0 if the connection is closed unanswered.
  unsigned status(std::string_view peer, Request request = {.target = "/"}) {
    std::optional<Pass> pass = door_.let_in(ip(peer), noon);
    if (!pass) return 0;
    const std::optional<Response> refusal = door_.check(open_.emplace_back(std::move(*pass)), request, noon);
    forwarded_host = request.forwarded_host;
    return refusal ? refusal->status : 200;
  }
  void hang_up() { open_.clear(); }

  std::string forwarded_host;

 private:
  Door door_;
  std::vector<Pass> open_;
};

TEST(Addresses, BothSpellingsOfIpv4AreOneAndSoIsAnIpv6Network) {
  EXPECT_EQ(ip("::ffff:192.0.2.1").group(), "192.0.2.1");
  EXPECT_EQ(ip("2001:db8:0:1:ffff::2").group(), "2001:db8:0:1::/64");
}

TEST(Proxies, TheClientIsTheLastHopThatIsNotTrusted) {
  EXPECT_EQ(client_of("10.127.0.1", "203.0.113.9, 192.0.2.1, fd00::1"), "192.0.2.1");
  EXPECT_EQ(client_of("::ffff:10.0.0.1", "192.0.2.1:5000"), "192.0.2.1");
  EXPECT_EQ(client_of("fd00::1", "[2001:db8::7]:5000"), "2001:db8::/64");
  EXPECT_EQ(client_of("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  for (const std::string_view header : {"", "192.0.2.1, unknown", "[", ","}) {
    EXPECT_EQ(client_of("10.0.0.1", header), "10.0.0.1") << header;
  }
}

TEST(Proxies, AMistakeQuotesTheItem) {
  for (const std::string item : {"caddy", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/-1", "::/129", "10.0.0/8", "::1/8x"}) {
    const auto proxies = TrustedProxies::parse("::1," + item);
    ASSERT_FALSE(proxies) << item;
    EXPECT_THAT(proxies.error().problem, ::testing::HasSubstr('"' + item + '"'));
  }
}

TEST(Door, OnlyATrustedProxyIsBelievedAndItIsNotLimitedItself) {
  Callers callers({.trusted_proxies = *TrustedProxies::parse("10.0.0.1"), .per_address = {.connections = 1}});
  EXPECT_EQ(callers.status("10.0.0.1", {.forwarded_for = "192.0.2.1", .forwarded_host = "example.org"}), 200);
  EXPECT_EQ(callers.forwarded_host, "example.org");
  EXPECT_EQ(callers.status("10.0.0.1", {.forwarded_for = "192.0.2.2"}), 200);
  EXPECT_EQ(callers.status("10.0.0.1", {.forwarded_for = "203.0.113.9, 192.0.2.2"}), 429);

  EXPECT_EQ(callers.status("192.0.2.3", {.forwarded_for = "192.0.2.4", .forwarded_host = "example.org"}), 200);
  EXPECT_EQ(callers.forwarded_host, "");
  EXPECT_EQ(callers.status("192.0.2.3", {.forwarded_for = "192.0.2.5"}), 429);
  callers.hang_up();
  EXPECT_EQ(callers.status("192.0.2.3"), 200);
}

TEST(Door, AClassroomBehindOneAddressComesInAtOnce) {
  Callers callers({});
  for (int connection = 0; connection < 100 * 7; ++connection) ASSERT_EQ(callers.status("192.0.2.1"), 200);
}

TEST(Door, AFullServerRefusesWithinABoundAndStillAnswersItsOperator) {
  Callers callers({}, 1);
  EXPECT_EQ(callers.status("192.0.2.1"), 200);
  EXPECT_EQ(callers.status("192.0.2.2", {.target = "/healthz"}), 200);
  for (int count = 1; count < Door::most_being_refused; ++count) ASSERT_EQ(callers.status("192.0.2.2"), 503);
  EXPECT_EQ(callers.status("192.0.2.2"), 0);
  callers.hang_up();
  EXPECT_EQ(callers.status("192.0.2.2"), 200);
}

TEST(Door, ReconnectingDoesNotRenewTheBudgetForRequests) {
  Callers callers({.per_address = {.requests_per_second = 1}});
  for (int count = 0; count < 10; ++count) {
    ASSERT_EQ(callers.status("192.0.2.1"), 200);
    callers.hang_up();
    ASSERT_EQ(callers.status(fmt::format("203.0.113.{}", count)), 200);
  }
  EXPECT_EQ(callers.status("192.0.2.1"), 429);
}

TEST(AddressLimiter, ZeroConnectionsLiftsEveryLimit) {
  AddressLimiter limiter({0, 1, 1, 1});
  const auto ticket = limiter.admit("192.0.2.1", noon);
  for (const Deed deed : {Deed::request, Deed::new_room, Deed::wrong_password}) {
    for (int count = 0; count < 20; ++count) ASSERT_TRUE(ticket->spend(deed, noon) && ticket->can_afford(deed, noon));
  }
}

TEST(AddressLimiter, ForgetsAnAddressOnceItsBudgetsAreFullAgain) {
  AddressLimiter limiter({});
  for (int second = 0; second < 1000; ++second) {
    const room::Time now = noon + std::chrono::seconds(second);
    limiter.admit(std::to_string(second), now)->spend(Deed::new_room, now);
  }
  EXPECT_LT(limiter.addresses_remembered(), 5);
}

TEST(Metrics, AHistogramsBucketsAreCumulativeAndIncludeTheirBound) {
  Metrics counted;
  for (const auto span : {1000us, 1001us, 2'000'000us}) counted.tick_lateness.observe(span);
  for (const std::string line : {R"(bucket{le="0.001"} 1)", R"(bucket{le="0.002"} 2)", R"(bucket{le="1.024"} 2)",
                                 R"(bucket{le="+Inf"} 3)", "sum 2.002001", "count 3"}) {
    EXPECT_THAT(counted.prometheus_text(), ::testing::HasSubstr("\ntopout_tick_lateness_seconds_" + line + "\n"));
  }
}

}  // namespace
}  // namespace topout::net
