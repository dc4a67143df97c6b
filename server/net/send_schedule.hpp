#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

namespace topout::net {

// Decides when the messages that a worker's connections have queued are written. The system call is most of what a
// message costs, so one that can wait does: for the connection's next urgent message, or else for a moment.
class SendSchedule {
 public:
  using Clock = std::chrono::steady_clock;

  // With no more connections than this, there is no reason to wait.
  static constexpr int few_connections = 64;
  static constexpr std::chrono::milliseconds longest_wait{100};

  class Connection : public std::enable_shared_from_this<Connection> {
   public:
    explicit Connection(SendSchedule& schedule) : schedule_(&schedule) { ++*connections_; }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection() { --*connections_; }

    // At the next `flush_urgent`.
    void flush_at_once();
    void flush_soon();

   private:
    friend SendSchedule;
    virtual void flush() = 0;

    SendSchedule* schedule_;
    std::shared_ptr<int> connections_ = schedule_->connections_;  // A connection can outlast the schedule at a stop.
    Clock::time_point due_ = Clock::time_point::max();
    bool is_urgent_ = false;
  };

  explicit SendSchedule(boost::asio::io_context& context) : timer_(context) {}

  // Call it after each event, before a connection that the event wrote to can end.
  void flush_urgent();

 private:
  struct Waiting {
    Clock::time_point due;  // Stale unless it is still the connection's.
    std::weak_ptr<Connection> connection;
  };

  void wake_at(Clock::time_point time);
  void flush_some();

  boost::asio::steady_timer timer_;
  std::shared_ptr<int> connections_ = std::make_shared<int>();
  std::vector<Connection*> urgent_;
  std::deque<Waiting> waiting_;  // Soonest first. The timer runs while there are any.
};

}  // namespace topout::net
