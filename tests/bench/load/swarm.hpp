#pragma once

#include <functional>
#include <memory>
#include <queue>
#include <vector>

#include "bench/load/client.hpp"

namespace topout::bench {

// All the clients of a load, on one thread.
class Swarm {
 public:
  Swarm();

  void add(std::unique_ptr<Client> client);
  void start();
  const std::vector<std::unique_ptr<Client>>& clients() const { return clients_; }

  void run_for(Clock::duration time);
  // Throws `failure` if that takes too long.
  void run_until(const std::function<bool()>& done, const char* failure);

 private:
  using Alarm = std::pair<Moment, std::size_t>;

  void turn(Moment latest);
  void wake_due_clients();
  void set_alarm(std::size_t index);

  int epoll_;
  std::vector<std::unique_ptr<Client>> clients_;
  std::vector<Moment> alarm_of_;  // An alarm at any other time is out of date.
  std::priority_queue<Alarm, std::vector<Alarm>, std::greater<>> alarms_;
};

}  // namespace topout::bench
