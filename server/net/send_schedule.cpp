#include "net/send_schedule.hpp"

#include <utility>

#include <boost/asio/post.hpp>

namespace topout::net {
namespace {

// Those due within this go together, to spare the timer.
constexpr std::chrono::milliseconds early_by{4};
// Inputs are read between these, so a crowd of spectators does not delay the players.
constexpr int sends_in_a_row = 32;

}  // namespace

void SendSchedule::Connection::flush_at_once() {
  due_ = Clock::time_point::max();
  if (!std::exchange(is_urgent_, true)) schedule_->urgent_.push_back(this);
}

void SendSchedule::Connection::flush_soon() {
  if (is_urgent_ || due_ != Clock::time_point::max()) return;
  if (*connections_ <= few_connections) return flush_at_once();
  due_ = Clock::now() + longest_wait;
  if (schedule_->waiting_.empty()) schedule_->wake_at(due_);
  schedule_->waiting_.push_back({due_, weak_from_this()});
}

void SendSchedule::flush_urgent() {
  for (Connection* connection : urgent_) {
    connection->is_urgent_ = false;
    connection->flush();
  }
  urgent_.clear();
}

void SendSchedule::wake_at(Clock::time_point time) {
  timer_.expires_at(time);
  timer_.async_wait([this](boost::system::error_code cancelled) {
    if (!cancelled) flush_some();
  });
}

void SendSchedule::flush_some() {
  const Clock::time_point horizon = Clock::now() + early_by;
  for (int sent = 0; sent < sends_in_a_row && !waiting_.empty() && waiting_.front().due <= horizon;
       waiting_.pop_front()) {
    const std::shared_ptr<Connection> connection = waiting_.front().connection.lock();
    if (!connection || connection->due_ != waiting_.front().due) continue;
    connection->due_ = Clock::time_point::max();
    connection->flush();
    ++sent;
  }
  if (waiting_.empty()) return;
  if (waiting_.front().due > horizon) return wake_at(waiting_.front().due);
  post(timer_.get_executor(), [this] { flush_some(); });
}

}  // namespace topout::net
