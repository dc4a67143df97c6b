#include "core/server_clock.hpp"

#include <algorithm>

namespace topout::core {
namespace {

using ServerTicks = std::chrono::duration<std::int64_t, std::ratio<1, game::ticks_per_second>>;
// Being woken costs a server several times what a ping does, so idle clients all aim at this beat of its clock.
using IdleBeat = std::chrono::duration<std::int64_t, std::ratio<1, 2>>;

constexpr int samples_kept = 8;
constexpr Millis first_pings_interval{200};
constexpr Millis ping_interval{2000};
// A slower answer was probably held up one way only, and running ahead of the server is worse than trailing it.
constexpr Millis longest_one_way{150};

Millis one_way_of(Millis round_trip) { return std::min(round_trip / 2, longest_one_way); }

Millis lead_of(std::int64_t server_tick, Time then) {
  return std::chrono::floor<Millis>(ServerTicks{server_tick}) - then.time_since_epoch();
}

}  // namespace

std::optional<wire::Ping> ServerClock::take_due_ping(Time now) {
  if (now < next_ping_at()) return std::nullopt;
  pinged_at_ = now;
  if (!idle_interval_) ++pings_sent_;
  return wire::Ping{now.time_since_epoch().count()};
}

Time ServerClock::next_ping_at() const {
  if (!pinged_at_) return {};
  if (!idle_interval_) return *pinged_at_ + (pings_sent_ < samples_kept ? first_pings_interval : ping_interval);
  const Millis to_arrival = lead_ + one_way_of(ping().value_or(Millis{}));
  return std::chrono::round<IdleBeat>(*pinged_at_ + *idle_interval_ + to_arrival) - to_arrival;
}

// Clocks drift apart, so old samples are replaced before the game.
void ServerClock::set_idle(std::optional<Millis> interval) {
  idle_interval_ = interval;
  if (interval) pings_sent_ = 0;
}

void ServerClock::hear(const wire::Pong& pong, Time now) {
  const Millis round_trip = now - Time(Millis{pong.sent});
  if (round_trip < Millis{}) return;
  samples_.push_back({round_trip, lead_of(pong.time, now - one_way_of(round_trip))});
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
