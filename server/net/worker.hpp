#pragma once

#include <memory>
#include <queue>
#include <set>
#include <thread>
#include <unordered_map>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/steady_timer.hpp>

#include "bots/pool.hpp"
#include "net/arrival.hpp"
#include "net/clock.hpp"
#include "net/config.hpp"
#include "net/hosted_room.hpp"
#include "net/room_directory.hpp"
#include "net/send_schedule.hpp"
#include "store/store.hpp"

namespace topout::net {

// One thread for a share of the rooms, and one timer that wakes them all.
class Worker {
 public:
  Worker(const Config& config, RoomDirectory& directory, bots::Pool& bots, store::Store& store);

  // These may be called from any thread.
  void open_permanent_room(std::string name);
  void adopt(Arrival arrival);
  // Tells every client, and lets the thread end once they have gone or had time to.
  void stop();
  void join() { thread_.join(); }

  // The rest is for this worker's thread.

  // Gives the room an event, then sends what came of it, several messages to a write.
  template <class Event>
  void with_room(const std::shared_ptr<HostedRoom>& hosted, Event event) {
    try {
      event(hosted->room, now());
    } catch (const std::exception& error) {
      close_broken(*hosted, error);
    }
    follow_up(hosted);
  }
  // A room counts as open once someone has been let into it. Gives the reason if this client may not open it.
  std::optional<wire::Error> admit(HostedRoom& hosted, AddressLimiter::Ticket& client);
  const Config& config() const { return *config_; }
  SendSchedule& sends() { return sends_; }
  bool stopping() const { return stopping_; }

 private:
  void run();
  void take_turns();
  void let_one_in();
  std::shared_ptr<HostedRoom> open_room(const std::string& name);
  room::Errands errands_for(const std::string& name, std::uint64_t serial);
  static void close_broken(HostedRoom& hosted, const std::exception& error);
  void follow_up(const std::shared_ptr<HostedRoom>& hosted);
  void take_census(HostedRoom& hosted);
  void set_wake(const std::shared_ptr<HostedRoom>& hosted, room::Time time);
  void arm_timer();
  void wake_due_rooms();

  const Config* config_;
  RoomDirectory* directory_;
  bots::Pool* bots_;
  store::Store* store_;
  std::uint64_t rooms_opened_ = 0;
  // Other threads only post to it.
  boost::asio::io_context context_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work_ = make_work_guard(context_);
  boost::asio::steady_timer timer_{context_};
  std::queue<Arrival> arrivals_;
  std::unordered_map<std::string, std::shared_ptr<HostedRoom>> rooms_;
  std::set<std::pair<room::Time, std::shared_ptr<HostedRoom>>> wakes_;
  room::Time armed_for_ = room::no_time;
  SendSchedule sends_{context_};
  std::chrono::steady_clock::time_point thin_players_until_;
  bool stopping_ = false;
  std::jthread thread_;
};

}  // namespace topout::net
