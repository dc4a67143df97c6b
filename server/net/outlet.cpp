#include "net/outlet.hpp"

#include <span>

namespace topout::net {

void Outlet::send(std::string_view message) {
  if (backlog_) backlog_->hand_over(*this);
  queue(message);
  flush_at_once();
}

// What the gallery was told has waited already, so it must not wait afresh.
void Outlet::send_soon(std::string_view message) {
  if (backlog_) return send(message);
  queue(message);
  flush_soon();
}

void Backlog::add(room::Peer& peer) {
  auto& outlet = dynamic_cast<Outlet&>(peer);
  outlet.backlog_ = this;
  outlet.place_ = outlets_.insert(outlets_.end(), &outlet);
  outlet.messages_taken_ = messages_told();
}

void Backlog::remove(room::Peer& peer) {
  auto& outlet = dynamic_cast<Outlet&>(peer);
  hand_over(outlet);
  outlet.flush_at_once();
  outlet.backlog_ = nullptr;
  outlets_.erase(outlet.place_);
}

void Backlog::tell(std::string_view message) {
  if (outlets_.empty()) return;
  messages_.push_back({SendSchedule::Clock::now() + SendSchedule::longest_wait, std::string(message)});
  if (schedule().is_busy()) return flush_at(messages_.front().due);
  while (!messages_.empty()) {
    outlets_.front()->flush_at_once();
    hand_over(*outlets_.front());
  }
}

void Backlog::flush() {
  if (messages_.empty()) return;
  Outlet& furthest_behind = *outlets_.front();
  hand_over(furthest_behind);
  furthest_behind.flush();
  if (!messages_.empty()) flush_at(messages_.front().due);
}

void Backlog::hand_over(Outlet& outlet) {
  for (const Message& message : std::span(messages_).last(messages_told() - outlet.messages_taken_)) {
    outlet.queue(message.text);
  }
  outlet.messages_taken_ = messages_told();
  outlets_.splice(outlets_.end(), outlets_, outlet.place_);

  const std::uint64_t taken_by_all = outlets_.front()->messages_taken_;
  messages_.erase(messages_.begin(),
                  messages_.begin() + static_cast<std::ptrdiff_t>(taken_by_all - messages_forgotten_));
  messages_forgotten_ = taken_by_all;
}

}  // namespace topout::net
