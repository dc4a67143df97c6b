#include "net/send_schedule.hpp"

#include <utility>

#include <boost/asio/post.hpp>

namespace topout::net {
namespace {

// Those due within this go together, to spare the timer.
constexpr std::chrono::milliseconds early_by{4};
// Inputs are read between these, so a crowd of spectators does not delay the players.
constexpr int sends_in_a_row = 16;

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
    if (!cancelled) flush_some();
  });
}

void SendSchedule::flush_some() {
  wakes_at_ = Clock::time_point::min();  // Awake, so a sender that asks again needs no timer.
  const Clock::time_point horizon = Clock::now() + early_by;
  for (int sent = 0; !waiting_.empty() && waiting_.top().due <= horizon;) {
    if (sent == sends_in_a_row) return post(timer_.get_executor(), [this] { flush_some(); });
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

}  // namespace topout::net
