#include "bench/load/swarm.hpp"

#include <array>
#include <span>
#include <stdexcept>

#include "bench/load/system.hpp"

namespace topout::bench {

Swarm::Swarm() : epoll_(checked(epoll_create1(0), "epoll_create1")) {}

void Swarm::add(std::unique_ptr<Client> client) {
  watch(epoll_, client->descriptor(), {.u64 = clients_.size()});
  clients_.push_back(std::move(client));
  alarm_of_.push_back(Moment::max());
}

void Swarm::start() {
  for (std::size_t index = 0; index < clients_.size(); ++index) {
    clients_[index]->start(Clock::now());
    set_alarm(index);
  }
}

void Swarm::run_for(Clock::duration time) {
  for (const Moment end = Clock::now() + time; Clock::now() < end;) turn(end);
}

void Swarm::run_until(const std::function<bool()>& done, const char* failure) {
  for (const Moment end = Clock::now() + std::chrono::seconds(20); !done(); turn(end)) {
    if (Clock::now() >= end) throw std::runtime_error(failure);
  }
}

// Few sockets are read in a turn, so that a crowd of spectators does not make the players miss their beat.
void Swarm::turn(Moment latest) {
  const Moment until = alarms_.empty() ? latest : std::min(latest, alarms_.top().first);
  const std::int64_t wait_ns = std::max<std::int64_t>(std::chrono::nanoseconds(until - Clock::now()).count(), 0);
  const timespec wait{wait_ns / std::nano::den, wait_ns % std::nano::den};
  std::array<epoll_event, 64> events{};
  const int count = checked(epoll_pwait2(epoll_, events.data(), events.size(), &wait, nullptr), "epoll_pwait2");
  for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(count))) {
    clients_[event.data.u64]->read();
    set_alarm(event.data.u64);
  }
  wake_due_clients();
}

void Swarm::wake_due_clients() {
  for (const Moment now = Clock::now(); !alarms_.empty() && alarms_.top().first <= now;) {
    const auto [time, index] = alarms_.top();
    alarms_.pop();
    if (time != alarm_of_[index]) continue;
    alarm_of_[index] = Moment::max();
    clients_[index]->wake(Clock::now());
    set_alarm(index);
  }
}

void Swarm::set_alarm(std::size_t index) {
  const Moment time = clients_[index]->next_wake();
  if (time >= alarm_of_[index]) return;
  alarm_of_[index] = time;
  alarms_.emplace(time, index);
}

}  // namespace topout::bench
