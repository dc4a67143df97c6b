#include "bot/driver.hpp"

#include <algorithm>

#include "bot/path.hpp"

namespace topout::bot {
namespace {

// An engine that waits to be dealt a piece cannot say when that will be.
game::Tick next_look(const game::Engine& engine) {
  if (engine.over()) return game::never;
  return engine.next_change() == game::never ? engine.tick() + 1 : engine.next_change();
}

}  // namespace

Orders Driver::step(const game::Engine& engine, game::Tick now) {
  game::Engine present = engine;
  const bool locked_meanwhile = present.advance_to(now).has_value();
  if (locked_meanwhile) return {.wake = now + 1};
  if (!present.state().piece) return {.wake = next_look(present)};

  if (const int number = present.state().totals.pieces; piece_number_ != number) {
    piece_number_ = number;
    // A piece is first seen on the tick after the lock that brought it.
    last_action_ = present.tick() - 1;
    deadline_ = last_action_ + pace_.ticks_per_piece;
    return ask(present);
  }
  return awaiting_answer_ ? Orders{.wake = next_look(present)} : play(present);
}

void Driver::answer(Ticket ticket, const std::optional<Move>& move) {
  if (!awaiting_answer_ || ticket != ticket_) return;
  awaiting_answer_ = false;
  move_ = move;
}

void Driver::restart() {
  awaiting_answer_ = false;
  piece_number_.reset();
}

Orders Driver::ask(const game::Engine& engine) {
  awaiting_answer_ = true;
  asked_about_ = *engine.state().piece;
  return {.ask = ++ticket_, .wake = next_look(engine)};
}

// The path is found afresh for each action, so it starts from wherever gravity has left the piece.
Orders Driver::play(game::Engine engine) {
  const game::Tick now = engine.tick();
  Orders orders{.wake = now + 1};
  for (;;) {
    if (move_ && engine.state().hold_used) move_->hold = false;
    const auto path = move_ ? actions_for(engine, *move_) : actions_to_drop(engine);
    if (!path) {
      if (engine.state().piece != asked_about_) return ask(engine);
      move_.reset();
      continue;
    }
    if (path->empty()) {
      orders.wake = next_look(engine);
      return orders;
    }
    if (now >= deadline_) {
      orders.actions = *path;
      return orders;
    }
    const game::Tick due = last_action_ + (deadline_ - last_action_) / static_cast<int>(path->size());
    if (const auto wake = wait_until(due, engine)) {
      orders.wake = *wake;
      return orders;
    }
    last_action_ = now;
    orders.actions.push_back(path->front());
    if (engine.apply(path->front())) return orders;
  }
}

// The tick to sleep until, or nothing if the next action cannot wait.
std::optional<game::Tick> Driver::wait_until(game::Tick due, const game::Engine& engine) const {
  if (due <= engine.tick()) return std::nullopt;
  game::Engine later = engine;
  const bool locks = later.advance_to(due).has_value();
  if (!move_ || (!locks && later.state().piece == engine.state().piece)) return later.tick();
  const bool still_made = locks ? steering_for(engine, *move_)->empty() : steering_for(later, *move_).has_value();
  return still_made ? std::optional(later.tick()) : std::nullopt;
}

}  // namespace topout::bot
