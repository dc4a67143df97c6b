#include "net/door.hpp"

#include <fmt/core.h>

#include "net/log.hpp"

namespace topout::net {
namespace {

Response try_later(unsigned status, std::string_view why) {
  Response response = plain_text(status, fmt::format("{} Try again in a moment.", why));
  response.headers.emplace_back("Retry-After", "5");
  return response;
}

}  // namespace

void Pass::count_answer(const Response& answer, room::Time now) const {
  constexpr int bytes_a_request = 16 * 1024;
  if (ticket) ticket->charge(Deed::request, now, std::ssize(answer.body) / bytes_a_request);
}

std::optional<Pass> Door::let_in(const Ip& peer, room::Time now) {
  Pass pass{.peer = peer};
  if (!proxies_.include(peer)) pass.refusal = issue_ticket(pass, peer, now);
  if (!pass.refusal) {
    pass.descriptor = metrics().connections.take_share(max_connections_);
    if (pass.descriptor) return pass;
    log_warning(fmt::format("Refused a connection, as {} are open. See --max-connections.", max_connections_));
    pass.refusal = try_later(503, "This server has as many connections as it takes.");
  }
  pass.descriptor = being_refused_.take_share(most_being_refused);
  if (pass.descriptor) return pass;
  metrics().count(Drop::no_descriptor);
  return std::nullopt;
}

std::optional<Response> Door::check(Pass& pass, Request& request, room::Time now) {
  // These cost little, and the operator needs them most when the server is full.
  if (request.target == "/healthz" || request.target == "/metrics") return std::nullopt;
  if (pass.refusal) return pass.refusal;
  if (!proxies_.include(pass.peer)) {
    request.forwarded_host = {};
  } else if (auto refusal = issue_ticket(pass, proxies_.client_behind(pass.peer, request.forwarded_for), now)) {
    return refusal;
  }
  if (pass.ticket->spend(Deed::request, now)) return std::nullopt;
  log_warning(fmt::format("Refused {}, which is over --max-requests-per-second.", pass.ticket->address()));
  return try_later(429, "Your address has sent too many requests.");
}

std::optional<Response> Door::issue_ticket(Pass& pass, const Ip& client, room::Time now) {
  pass.ticket.reset();
  pass.ticket = limiter_.admit(client.group(), now);
  if (pass.ticket) return std::nullopt;
  log_warning(fmt::format(
      "Refused {}, which is over --max-per-address. If it is a proxy, name it in --trusted-proxies.", client.group()));
  return try_later(429, "Your address has too many connections to this server.");
}

}  // namespace topout::net
