#include "tools/bots/player.hpp"

#include <utility>

namespace topout::tools {
namespace {

// The room merges its updates, so it may never show a `ready` that was at once undone. It is asked until it does.
constexpr core::Millis ready_interval{1000};

}  // namespace

void Player::advance(core::Time now) {
  background_.collect();
  session_.advance(now);
  wake_ = core::Time::max();
  if (!session_.state().entered()) return;
  if (prepared_for_ != session_.state().room().settings.rules) {
    if (!background_.busy()) prepare();
  } else if (const game::Engine* engine = session_.live_engine(now)) {
    play(*engine, now);
  } else {
    driver_.restart();
    unasked_.reset();
    acted_at_.reset();
    if (!background_.busy()) mind_.rest();
    get_ready(now);
  }
}

void Player::prepare() {
  background_.start([this, rules = game::Rules(session_.state().room().settings.rules)] {
    mind_.prepare(rules);
    return [this, rules] { prepared_for_ = rules; };
  });
}

void Player::get_ready(core::Time now) {
  const wire::PlayerView* us = session_.state().own_player();
  if (!session_.is_joined() || now < next_ready_) return;
  if (us == nullptr || us->ready) return;
  session_.send(wire::Ready{});
  next_ready_ = now + ready_interval;
}

void Player::play(const game::Engine& engine, core::Time now) {
  // The driver times a piece from the tick before it first sees it, so a second look in one tick would speed it up.
  if (acted_at_ == engine.tick()) {
    wake_ = session_.time_of(engine.tick() + 1);
    return;
  }
  const bot::Orders orders = driver_.step(engine, engine.tick());
  if (orders.ask) unasked_ = orders.ask;
  if (unasked_ && engine.state().piece && !background_.busy()) think(engine, *std::exchange(unasked_, std::nullopt));
  if (orders.wake != game::never) wake_ = session_.time_of(orders.wake);
  if (!orders.actions.empty()) acted_at_ = engine.tick();
  session_.play(orders.actions, now);
}

// The job has its own rules, as the session's go when the round ends.
void Player::think(const game::Engine& engine, bot::Ticket ticket) {
  background_.start([this, ticket, rules = engine.rules(), mode = engine.mode(), state = engine.state()] {
    const std::optional<bot::Move> move = mind_.choose(game::Engine(rules, mode, state), seed_);
    return [this, ticket, move] { driver_.answer(ticket, move); };
  });
}

}  // namespace topout::tools
