#include "core/predictor.hpp"

#include <algorithm>
#include <tuple>

#include "wire/drawing.hpp"

namespace topout::core {
namespace {

// The garbage meter and the far previews are left out: they are news, not predictions.
bool shows_the_same(game::Engine shown, const game::Engine& actual) {
  while (shown.advance_to(actual.tick())) continue;
  const auto board_of = [](const game::EngineState& state) { return std::tie(state.board, state.piece, state.hold); };
  return board_of(shown.state()) == board_of(actual.state());
}

}  // namespace

bool Predictor::confirm(const wire::EngineUpdate& update) {
  update.apply_to(told_);
  const std::optional<game::EngineState> state = wire::state_from(told_, rules_);
  if (!state) return true;
  std::optional<game::Engine> shown = std::exchange(confirmed_, game::Engine(rules_, mode_, *state));
  for (; !pending_.empty() && pending_.front().input.seq <= told_.ack; pending_.pop_front())
    shown = pending_.front().shown;
  replay();
  const bool gave_up = state->end && state->end->reason == game::Ending::forfeit;
  return shown && !gave_up && !shows_the_same(*shown, *confirmed_);
}

Predictor::Passage Predictor::advance_to(game::Tick tick) {
  reached_ = std::max(reached_, tick);
  const std::optional<game::Piece> before = engine_->state().piece;
  const bool locked = run_to(reached_);
  return {locked || engine_->state().piece != before, locked};
}

void Predictor::step_back_to(game::Tick tick) {
  reached_ = std::min(reached_, tick);
  replay();
}

bool Predictor::apply(game::Action action) {
  const game::EngineState& state = engine_->state();
  const auto before = std::tuple(state.piece, state.timers, state.hold_used);
  return note(engine_->apply(action)) || before != std::tie(state.piece, state.timers, state.hold_used);
}

void Predictor::record(const wire::Input& input) {
  if (!pending_.empty() && pending_.back().input.seq == input.seq) pending_.pop_back();
  pending_.push_back({input, *engine_});
}

wire::BoardView Predictor::drawn_over(wire::BoardView reported) const {
  wire::Editor view(reported);
  reported.rows = engine_->state().board.rows();
  reported.pieces = engine_->state().totals.pieces;
  wire::draw_engine(*engine_, view);
  if (unconfirmed_feat_) {
    reported.clear = wire::view_of(*unconfirmed_feat_, unconfirmed_feat_->sent > 0 ? reported.target : std::nullopt);
  }
  if (engine_->over() && !reported.ending) reported.ending = wire::view_of(*engine_->state().end, std::nullopt);
  return reported;
}

// Does with each input what the server will.
void Predictor::replay() {
  engine_ = confirmed_;
  unconfirmed_feat_.reset();
  for (const Pending& pending : pending_) {
    run_to(std::min(*pending.input.tick, reached_));
    if (pending.input.piece != engine_->state().totals.pieces) continue;
    for (const game::Action action : pending.input.actions) note(engine_->apply(action));
  }
  run_to(reached_);
}

// Gives true if a piece locked.
bool Predictor::run_to(game::Tick tick) {
  bool locked = false;
  while (note(engine_->advance_to(tick))) locked = true;
  return locked;
}

bool Predictor::note(const std::optional<game::Lock>& lock) {
  if (lock && lock->is_feat()) unconfirmed_feat_ = lock;
  return lock.has_value();
}

}  // namespace topout::core
