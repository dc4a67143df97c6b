#include "net/send_schedule.hpp"

#include <algorithm>
#include <utility>

#include <boost/asio/post.hpp>

namespace topout::net {
namespace {

// Those due within this go together, to spare the timer.
constexpr std::chrono::milliseconds early_by{4};
// Inputs are read between these, so a crowd of spectators does not delay the players.
constexpr std::int64_t sends_in_a_row = 16;
// An overloaded worker always has inputs to read. Each such span of them earns a send, or spectators would starve.
constexpr std::chrono::microseconds other_work_a_send{50};

}  // namespace

void SendSchedule::Sender::flush_at_once() {
  due_ = Clock::time_point::max();
  if (!std::exchange(is_urgent_, true)) schedule_->urgent_.push_back(this);
}

void SendSchedule::Sender::flush_soon() {
  if (is_due_to_flush()) return;
  if (!schedule_->is_busy()) return flush_at_once();
  flush_at(Clock::now() + longest_wait);
}

void SendSchedule::Sender::flush_at(Clock::time_point due) {
  if (is_due_to_flush()) return;
  due_ = due;
  schedule_->waiting_.push({due, weak_from_this()});
  schedule_->wake_at(due);
}

void SendSchedule::flush_urgent() {
  for (Sender* sender : urgent_) {
    sender->is_urgent_ = false;
    sender->flush();
  }
  urgent_.clear();
}

void SendSchedule::wake_at(Clock::time_point time) {
  if (time >= wakes_at_) return;
  wakes_at_ = time;
  timer_.expires_at(time);
  timer_.async_wait([this](boost::system::error_code cancelled) {
    if (!cancelled) flush_some(sends_in_a_row);
  });
}

void SendSchedule::flush_some(std::int64_t most) {
  wakes_at_ = Clock::time_point::min();  // Awake, so a sender that asks again needs no timer.
  const Clock::time_point horizon = Clock::now() + early_by;
  for (std::int64_t sent = 0; !waiting_.empty() && waiting_.top().due <= horizon;) {
    if (sent == most) return let_others_run();
    const Clock::time_point due = waiting_.top().due;
    const std::shared_ptr<Sender> sender = waiting_.top().sender.lock();
    waiting_.pop();
    if (!sender || sender->due_ != due) continue;
    sender->due_ = Clock::time_point::max();
    sender->flush();
    ++sent;
  }
  wakes_at_ = Clock::time_point::max();
  if (!waiting_.empty()) wake_at(waiting_.top().due);
}

void SendSchedule::let_others_run() {
  post(timer_.get_executor(), [this, since = Clock::now()] {
    flush_some(std::max(sends_in_a_row, (Clock::now() - since) / other_work_a_send));
  });
}

}  // namespace topout::net
