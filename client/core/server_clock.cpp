#include "core/server_clock.hpp"

#include <algorithm>

namespace topout::core {
namespace {

using ServerTicks = std::chrono::duration<std::int64_t, std::ratio<1, game::ticks_per_second>>;

constexpr int samples_kept = 8;
constexpr Millis first_pings_interval{200};
constexpr Millis ping_interval{2000};
// A slower answer was probably held up one way only, and running ahead of the server is worse than trailing it.
constexpr Millis longest_one_way{150};

Millis lead_of(std::int64_t server_tick, Time then) {
  return std::chrono::floor<Millis>(ServerTicks{server_tick}) - then.time_since_epoch();
}

}  // namespace

std::optional<wire::Ping> ServerClock::take_due_ping(Time now) {
  if (now < next_ping_at_) return std::nullopt;
  next_ping_at_ = now + (++pings_sent_ < samples_kept ? first_pings_interval : ping_interval);
  return wire::Ping{now.time_since_epoch().count()};
}

void ServerClock::hear(const wire::Pong& pong, Time now) {
  const Millis round_trip = now - Time(Millis{pong.sent});
  if (round_trip < Millis{}) return;
  samples_.push_back({round_trip, lead_of(pong.time, now - std::min(round_trip / 2, longest_one_way))});
  if (samples_.size() > samples_kept) samples_.pop_front();
  lead_ = std::ranges::min(samples_, {}, &Sample::round_trip).lead;
}

void ServerClock::hear_reading(std::int64_t server_tick, Time now) {
  if (samples_.empty()) lead_ = lead_of(server_tick, now);
}

std::int64_t ServerClock::tick_at(Time now) const {
  return std::chrono::floor<ServerTicks>(now.time_since_epoch() + lead_).count();
}

Time ServerClock::time_of(std::int64_t server_tick) const {
  return Time(std::chrono::ceil<Millis>(ServerTicks{server_tick}) - lead_);
}

std::optional<Millis> ServerClock::ping() const {
  if (samples_.empty()) return std::nullopt;
  return samples_.back().round_trip;
}

}  // namespace topout::core
