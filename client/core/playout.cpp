#include "core/playout.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace topout::core {
namespace {

constexpr Millis arrivals_kept_for{2000};
// States that are sent one by one vary this much too: by where in its tick each was sent, and by a frame of ours.
constexpr Millis quiet_spread{35};

bool interrupts_play(const wire::ServerMessage& message) {
  if (const auto* update = std::get_if<wire::RoomUpdate>(&message)) {
    return update->has(&wire::RoomView::phase) || update->has(&wire::RoomView::paused);
  }
  return std::holds_alternative<wire::Welcome>(message) || std::holds_alternative<wire::Result>(message);
}

}  // namespace

void Playout::receive(const wire::ServerMessage& message, Time now) {
  if (interrupts_play(message)) {
    while (!queue_.empty()) show_oldest();
    arrivals_.clear();
  }
  const auto* state = std::get_if<wire::State>(&message);
  if (state == nullptr || !session_->state().clock_runs()) {
    session_->receive(message, now);
    return;
  }
  advance(now);
  const Time tick_zero = now - duration_of(state->tick);
  observe({now, tick_zero});

  wire::State ours{.tick = state->tick};
  wire::State theirs{.tick = state->tick};
  for (const auto& patch : state->boards) {
    (patch.values.seat == session_->state().me().seat ? ours : theirs).boards.push_back(patch);
  }
  session_->receive(std::move(ours), now, std::min(tick_zero - tick_zero_, delay_));
  if (!theirs.boards.empty()) queue_.push_back(std::move(theirs));
  advance(now);
}

void Playout::advance(Time now) {
  while (!queue_.empty() && (next_wake() <= now || queue_.size() >= max_states)) show_oldest();
}

Time Playout::next_wake() const {
  if (queue_.empty()) return Time::max();
  return session_->is_joined() ? tick_zero_ + duration_of(queue_.front().tick) + delay_ : Time::min();
}

void Playout::observe(Arrival arrival) {
  arrivals_.push_back(arrival);
  while (arrivals_.size() > max_states || arrival.at - arrivals_.front().at > arrivals_kept_for) arrivals_.pop_front();
  const auto [promptest, slowest] = std::ranges::minmax(arrivals_, {}, &Arrival::tick_zero);
  const Millis spread = slowest.tick_zero - promptest.tick_zero;
  tick_zero_ = promptest.tick_zero;
  delay_ = spread > quiet_spread ? std::min(spread, max_delay) : Millis{};
}

void Playout::show_oldest() {
  session_->patch_boards(queue_.front());
  queue_.pop_front();
}

}  // namespace topout::core
