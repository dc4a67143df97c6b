#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <queue>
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

  class Sender : public std::enable_shared_from_this<Sender> {
   public:
    explicit Sender(SendSchedule& schedule) : schedule_(&schedule) {}
    Sender(const Sender&) = delete;
    Sender& operator=(const Sender&) = delete;
    virtual ~Sender() = default;

    // Makes one write at most.
    virtual void flush() = 0;

    // At the next `flush_urgent`.
    void flush_at_once();
    void flush_soon();

   protected:
    // Does nothing if a flush is already to come.
    void flush_at(Clock::time_point due);
    const SendSchedule& schedule() const { return *schedule_; }

   private:
    friend SendSchedule;
    bool is_due_to_flush() const { return is_urgent_ || due_ != Clock::time_point::max(); }

    SendSchedule* schedule_;
    Clock::time_point due_ = Clock::time_point::max();
    bool is_urgent_ = false;
  };

  // A connection counts for as long as it holds one of these, which may be longer than the schedule lives.
  using Share = std::shared_ptr<const void>;

  explicit SendSchedule(boost::asio::io_context& context) : timer_(context) {}

  Share count_connection() const { return connections_; }
  bool is_busy() const { return connections_.use_count() - 1 > few_connections; }

  // Call it after each event, before a connection that the event wrote to can end.
  void flush_urgent();

 private:
  struct Waiting {
    Clock::time_point due;  // Stale unless it is still the sender's.
    std::weak_ptr<Sender> sender;

    bool operator<(const Waiting& other) const { return due > other.due; }
  };

  void wake_at(Clock::time_point time);
  void flush_some(std::int64_t most);
  void let_others_run();

  boost::asio::steady_timer timer_;
  Clock::time_point wakes_at_ = Clock::time_point::max();
  Share connections_ = std::make_shared<char>();
  std::vector<Sender*> urgent_;
  std::priority_queue<Waiting> waiting_;  // Soonest first.
};

}  // namespace topout::net
