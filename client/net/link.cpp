#include "net/link.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <variant>

#include <fmt/core.h>

namespace topout::net {

Link::Link(Address address)
    : address_(std::move(address)),
      connection_(std::make_unique<Connection>(address_)),
      server_ip_(connection_->server_ip()) {}

void Link::send(const wire::ClientMessage& message) {
  if (connection_) connection_->send(message);
}

std::vector<wire::ServerMessage> Link::receive() {
  if (!connection_) return {};
  std::vector<wire::ServerMessage> messages = connection_->receive();
  if (std::ranges::any_of(messages, [](const auto& each) { return std::holds_alternative<wire::Welcome>(each); })) {
    was_welcomed_ = true;
    outage_.reset();
  }
  return messages;
}

void Link::linger() {
  if (connection_) connection_->linger();
}

Link::Change Link::maintain() {
  const Clock::time_point now = Clock::now();
  if (connection_ && connection_->loss()) {
    lose(now);
    return Change::lost;
  }
  if (!outage_) return Change::none;
  if (now > outage_->deadline) {
    throw std::runtime_error(fmt::format("{}. It was not back within {} s", outage_->cause, patience.count()));
  }
  if (dialled_.valid()) return finish_dial(now) ? Change::reconnected : Change::none;
  if (!connection_ && now >= next_dial_) dial(now);
  return Change::none;
}

std::optional<Link::Clock::time_point> Link::deadline() const {
  return outage_ ? std::optional(outage_->deadline) : std::nullopt;
}

void Link::lose(Clock::time_point now) {
  const Loss loss = *connection_->loss();
  if (loss.would_recur || !was_welcomed_) throw std::runtime_error(loss.cause);
  connection_.reset();
  if (!outage_) outage_ = {.cause = loss.cause, .deadline = now + patience};
}

// On a thread, so that the screen and the keys go on; and by number, since looking a name up cannot be cancelled.
void Link::dial(Clock::time_point now) {
  next_dial_ = now + dial_interval;
  std::packaged_task<std::unique_ptr<Connection>(std::stop_token)> task([this](std::stop_token stop) {
    return std::make_unique<Connection>(address_, Redial{server_ip_, std::move(stop)});
  });
  dialled_ = task.get_future();
  dialler_ = std::jthread(std::move(task));
}

bool Link::finish_dial(Clock::time_point now) {
  if (dialled_.wait_for(Clock::duration::zero()) != std::future_status::ready) return false;
  dialler_.join();
  const Clock::time_point refused_since = std::exchange(outage_->refused_since, std::nullopt).value_or(now);
  try {
    connection_ = dialled_.get();
    return true;
  } catch (const Refused&) {
    outage_->refused_since = refused_since;
    if (now - refused_since < patience_when_refused) return false;
    throw std::runtime_error(outage_->cause + ". It is no longer running");
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace topout::net
