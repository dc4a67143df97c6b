#include "simulation/remote_player.hpp"

#include <gtest/gtest.h>

#include "support/stacker.hpp"
#include "wire/engine_view.hpp"

namespace topout::testing {

using core::Millis;
using game::Action;

void Pipe::put(std::string text, core::Time arrives_at) { messages_.emplace_back(arrives_at, std::move(text)); }

std::optional<std::string> Pipe::take(core::Time now) {
  if (next_arrival() > now) return std::nullopt;
  std::string text = std::move(messages_.front().second);
  messages_.pop_front();
  return text;
}

core::Time Pipe::next_arrival() const {
  return messages_.empty() ? core::Time::max() : std::max(messages_.front().first, stalled_until_);
}

RemotePlayer::RemotePlayer(RoomDriver& driver, const wire::Join& join, LinkQuality quality, std::uint32_t seed,
                           core::Time now)
    : driver_(&driver),
      quality_(quality),
      random_(random_from(seed)),
      skew_(random_.below(1'000'000)),
      now_(now),
      session_(join) {
  session_.set_handling({50 + random_.below(100), 20 * random_.below(2), 20 * random_.below(2)});
  driver_->room.connect(*this, driver_->now);
}

void RemotePlayer::send(std::string_view message) {
  held_.emplace_back(message);
  release_held();
}

void RemotePlayer::send_soon(std::string_view message) {
  held_.emplace_back(message);
  held_until_ = std::min(held_until_, now_ + Millis{100});
}

void RemotePlayer::release_held() {
  for (std::string& message : std::exchange(held_, {})) down_.put(std::move(message), arrival());
  held_until_ = core::Time::max();
}

void RemotePlayer::close() { ADD_FAILURE() << "The server closed a connection"; }

void RemotePlayer::deliver_to_server() {
  while (const auto text = up_.take(now_)) driver_->room.receive(*this, *text, driver_->now);
}

void RemotePlayer::step() {
  if (now_ >= held_until_) release_held();
  if (now_ >= reconnect_at_) {
    reconnect_at_ = core::Time::max();
    driver_->room.connect(*this, driver_->now);
    session_.rejoin();
  }
  while (const auto text = down_.take(now_)) session_.receive(**wire::decode_server_message(*text), local_time());
  session_.advance(local_time());
  if (now_ >= next_key_at_) use_keys();
  for (wire::ClientMessage& message : session_.take_outbox()) {
    if (auto* input = std::get_if<wire::Input>(&message); input && forges_stamps_) {
      input->tick = std::array{0, 2'000'000'000, random_.below(5000)}[random_.below(3U)];
      if (random_.chance(20)) input->piece = random_.below(10);
      if (random_.chance(20)) input->round = random_.below(3);
    }
    if (reconnect_at_ == core::Time::max()) up_.put(wire::encode(message), arrival());
  }
}

core::Time RemotePlayer::next_step() const {
  return std::min({up_.next_arrival(), down_.next_arrival(), held_until_, reconnect_at_, next_key_at_,
                   session_.next_wake() - skew_});
}

void RemotePlayer::stall(Millis length) {
  const int directions = 1 + random_.below(3);
  if (directions != 1) up_.stall_until(now_ + length);
  if (directions != 2) down_.stall_until(now_ + length);
}

void RemotePlayer::drop(Millis length) {
  driver_->room.disconnect(*this, driver_->now);
  up_.clear();
  held_.clear();
  down_.clear();
  session_.lose_connection(local_time());
  reconnect_at_ = now_ + length;
}

core::Time RemotePlayer::arrival() {
  return now_ + quality_.round_trip / 2 + Millis{random_.below(quality_.jitter.count() + 1)};
}

// Mostly quick and tidy; now and then a key is held, or the piece is left to gravity and the lock delay.
void RemotePlayer::use_keys() {
  const core::RoomState& state = session_.state();
  session_.release_all(local_time());
  next_key_at_ = now_ + Millis{10 + random_.below(50)};
  if (!resting_ && state.between_matches() && state.own_player() && !state.own_player()->ready) {
    session_.send(wire::Ready{});
    next_key_at_ += Millis{500};
  }
  if (resting_ || !state.can_act() || !state.own_board()->piece) return;
  if (random_.below(60) == 0) {
    session_.press(pick(std::array{Action::left, Action::right, Action::down, Action::floor, Action::hold, Action::flip,
                                   Action::ccw},
                        random_),
                   local_time());
    next_key_at_ += Millis{random_.below(700)};
    plan_.clear();
    return;
  }
  if (plan_.empty() || planned_for_ != state.own_board()->pieces) plan_move();
  const Action action = plan_.front();
  do {
    session_.tap(action, local_time());
    plan_.pop_front();
  } while (action == Action::down && plan_.size() > 1 && random_.chance(85) &&
           planned_for_ == state.own_board()->pieces);
}

// From the board on the screen, as a person would.
void RemotePlayer::plan_move() {
  const wire::BoardView& board = *session_.state().own_board();
  const game::Rules& rules = session_.state().room().settings.rules;
  wire::EngineView seen;
  seen.rows = board.rows;
  seen.piece = board.piece;
  const std::vector<Action> actions = tidy_move(game::Engine(rules, {}, wire::state_from(seen, rules).value()));
  plan_.assign(actions.begin(), actions.end());
  planned_for_ = board.pieces;
}

}  // namespace topout::testing
