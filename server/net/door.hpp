#pragma once

#include <memory>
#include <optional>

#include "net/address_limiter.hpp"
#include "net/config.hpp"
#include "net/metrics.hpp"
#include "net/routes.hpp"

namespace topout::net {

// What a connection holds for as long as it is open.
struct Pass {
  // A large answer counts as several requests, since it is costly to make, and to hold for a slow reader.
  void count_answer(const Response& answer, room::Time now) const;

  Ip peer;
  Count::Share descriptor;
  std::unique_ptr<AddressLimiter::Ticket> ticket;  // Of the client; through a proxy, that of the latest request.
  std::optional<Response> refusal;                 // It was let in only to be told this.
};

// Decides which connections and requests are taken. It knows no socket.
class Door {
 public:
  // Connections that may be open, beyond the limit, to be told of it.
  static constexpr int most_being_refused = 32;

  Door(const Config& config, int max_connections)
      : proxies_(config.trusted_proxies), limiter_(config.per_address), max_connections_(max_connections) {}

  // Gives nothing if not even a refusal can be afforded.
  std::optional<Pass> let_in(const Ip& peer, room::Time now);

  // Gives the refusal, if there is one. Takes out of the request what only a trusted proxy may say.
  std::optional<Response> check(Pass& pass, Request& request, room::Time now);

 private:
  std::optional<Response> issue_ticket(Pass& pass, const Ip& client, room::Time now);

  TrustedProxies proxies_;
  AddressLimiter limiter_;
  int max_connections_;
  Count being_refused_;
};

}  // namespace topout::net
