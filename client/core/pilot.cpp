#include "core/pilot.hpp"

#include <algorithm>

namespace topout::core {
namespace {

using game::Action;

// Trailing the estimate keeps our stamps from running ahead of the server's clock, where they would be clamped.
constexpr game::Tick safety_ticks = 2;
// A drop this soon after a piece locked by itself was meant for that piece.
constexpr Millis drop_guard{100};
constexpr Millis patience{1000};
// Faster repeats are gathered into one input.
constexpr Millis shortest_sleep{4};

constexpr Millis unready_ping_interval{15'000};
// Whoever comes can start the round without us, so a dead line must be found sooner.
constexpr Millis ready_alone_ping_interval{5000};

// None when a game is near.
std::optional<Millis> idle_ping_interval(const RoomState& state) {
  const wire::PlayerView* me = state.own_player();
  if (me == nullptr || !state.between_matches() || state.room().starts_in_ms) return std::nullopt;
  if (!me->ready) return unready_ping_interval;
  if (state.room().players.size() == 1) return ready_alone_ping_interval;
  return std::nullopt;
}

}  // namespace

void Pilot::receive(const wire::ServerMessage& message, Time now) {
  stalls_at_ = Time::max();
  if (std::holds_alternative<wire::Welcome>(message)) {
    connected_ = true;
    stop_predicting();
  } else if (std::holds_alternative<wire::Result>(message)) {
    stop_predicting();
  } else if (std::holds_alternative<wire::Error>(message)) {
    pauses_unanswered_ = 0;
  } else if (const auto* update = std::get_if<wire::RoomUpdate>(&message)) {
    if (update->has(&wire::RoomView::paused) && pauses_unanswered_ > 0) --pauses_unanswered_;
  } else if (const auto* pong = std::get_if<wire::Pong>(&message)) {
    server_clock_.hear(*pong, now);
  } else if (const auto* clock = std::get_if<wire::Clock>(&message)) {
    hear(*clock, now);
  } else if (const auto* engine = std::get_if<wire::EngineUpdate>(&message); engine && predictor_) {
    misses_ += predictor_->confirm(*engine) ? 1 : 0;
  } else if (std::holds_alternative<wire::State>(message) && !predictor_) {
    watch_thin_board(now);
  }
  server_clock_.set_idle(idle_ping_interval(*state_));
  show();
}

void Pilot::lose_connection() {
  connected_ = false;
  keys_.release_all();
  server_clock_ = {};
  stalls_at_ = Time::max();
  stop_predicting();
}

void Pilot::hear(const wire::Clock& clock, Time now) {
  server_clock_.hear_reading(clock.time, now);
  const bool is_new_round = !predictor_ || clock.round != clock_.round;
  const bool slipped = !is_new_round && clock.start > clock_.start;
  clock_ = clock;
  const wire::Settings& settings = state_->room().settings;
  if (is_new_round) predictor_.emplace(settings.rules, settings.engine_mode());
  if (slipped && predicting()) predictor_->step_back_to(tick_at(now));
}

void Pilot::watch_thin_board(Time now) {
  const wire::BoardView* board = state_->own_board();
  if (!board) return;
  const bool answers_a_drop = seen_.ack < seen_.last_drop_seq && seen_.ack < board->ack;
  if (board->pieces > seen_.pieces && !answers_a_drop && state_->can_act()) no_drop_until_ = now + drop_guard;
  seen_.pieces = board->pieces;
  seen_.ack = board->ack;
}

void Pilot::stop_predicting() {
  predictor_.reset();
  pauses_unanswered_ = 0;
  seen_ = {.pieces = std::numeric_limits<int>::max()};
  state_->withdraw_prediction();
}

void Pilot::press(Action action, Time now) {
  catch_up(now);
  if (keys_.press(action, now)) tap(action, now);
}

void Pilot::release(Action action, Time now) {
  catch_up(now);
  keys_.release(action, now);
  hold_instant_keys(now, true);
  show();
}

void Pilot::release_all(Time now) {
  catch_up(now);
  keys_.release_all();
  show();
}

void Pilot::tap(Action action, Time now) {
  catch_up(now);
  if (action != Action::drop || now >= no_drop_until_) perform(action, now);
  hold_instant_keys(now, true);
  show();
}

void Pilot::play(std::span<const Action> actions, Time now) {
  catch_up(now);
  for (const Action action : actions) perform(action, now);
  show();
}

// An empty input goes first, to stop the server's engine on the tick where ours does.
void Pilot::set_paused(bool paused, Time now) {
  catch_up(now);
  if (paused == will_be_paused()) return;
  if (paused && clock_runs() && is_live(now))
    predictor_->record(open_input(predictor_->engine()->state().totals.pieces));
  pause_wanted_ = paused;
  ++pauses_unanswered_;
  outbox_->emplace_back(wire::Pause{paused});
  show();
}

void Pilot::advance(Time now) {
  catch_up(now);
  if (connected_ && state_->me().seat) {
    if (const auto ping = server_clock_.take_due_ping(now)) outbox_->emplace_back(*ping);
    await_answer(now);
  }
  show();
}

Time Pilot::next_wake() const {
  if (!connected_ || !state_->me().seat) return Time::max();
  Time wake = std::min(server_clock_.next_ping_at(), keys_.next_due(caught_up_at_));
  if (stalls_at_ > caught_up_at_) wake = std::min(wake, stalls_at_);
  if (clock_runs() && predictor_->engine()->next_change() != game::never) {
    const game::Tick tick = tick_at(caught_up_at_) < 0 ? 0 : predictor_->engine()->next_change();
    wake = std::min(wake, time_of(tick));
  }
  return std::max(wake, caught_up_at_ + shortest_sleep);
}

Time Pilot::time_of(game::Tick tick) const { return server_clock_.time_of(clock_.start + safety_ticks + tick); }

game::Tick Pilot::tick_at(Time now) const {
  const std::int64_t tick = server_clock_.tick_at(now) - clock_.start - safety_ticks;
  return static_cast<game::Tick>(std::clamp<std::int64_t>(tick, -1, wire::tick_range.max));
}

// A predicted round starts by our clock or on word of the start, whichever is first.
bool Pilot::is_live(Time now) const {
  if (!predictor_) return connected_ && state_->can_act();
  return clock_runs() && !predictor_->engine()->over() && (tick_at(now) >= 0 || state_->can_act());
}

// Each repeat happens on the tick that it was due, however late we are called.
void Pilot::catch_up(Time now) {
  const wire::BoardView* board = state_->own_board();
  keys_.tune(handling_, state_->room().settings.rules, board ? board->level : 1);
  while (const std::optional<KeyRepeater::Repeat> repeat = keys_.take_due(now)) {
    run_clock(repeat->at);
    perform(repeat->action, repeat->at);
  }
  run_clock(now);
  hold_instant_keys(now, false);
  caught_up_at_ = now;
}

// The server is told of what time alone changes, or viewers would see it only when our allowance ran out.
void Pilot::run_clock(Time now) {
  if (!clock_runs()) return;
  const Predictor::Passage passage = predictor_->advance_to(tick_at(now));
  if (passage.locked) no_drop_until_ = now + drop_guard;
  if (passage.changed) predictor_->record(open_input(predictor_->engine()->state().totals.pieces));
}

// A predictor drops actions that do nothing. Without one, they are repeated only when the piece has changed.
void Pilot::hold_instant_keys(Time now, bool piece_may_have_moved) {
  const std::vector<Action> actions = keys_.instant_actions(now);
  const bool applies = !actions.empty() && is_live(now);
  const std::optional<wire::PieceView> piece = applies && !predictor_ ? state_->own_board()->piece : std::nullopt;
  const bool changed = std::exchange(seen_.piece_at_instant_keys, piece) != piece;
  if (!predictor_ && !changed && !piece_may_have_moved) return;
  for (const Action action : actions) perform(action, now);
}

void Pilot::perform(Action action, Time now) {
  if (!is_live(now) || !state_->room().rules.actions.contains(action)) return;
  if (!predictor_) {
    open_input(std::nullopt).actions.push_back(action);
    if (action == Action::drop) seen_.last_drop_seq = last_seq_;
    return;
  }
  const int pieces = predictor_->engine()->state().totals.pieces;
  if (!predictor_->apply(action)) return;
  wire::Input& input = open_input(pieces);
  input.actions.push_back(action);
  predictor_->record(input);
}

// The unsent input of this tick, or a new one; stamped if `pieces` is given.
wire::Input& Pilot::open_input(std::optional<int> pieces) {
  const std::optional<game::Tick> tick = pieces ? std::optional(predictor_->engine()->tick()) : std::nullopt;
  auto* unsent = outbox_->empty() ? nullptr : std::get_if<wire::Input>(&outbox_->back());
  if (unsent && unsent->tick == tick && unsent->actions.size() < wire::max_actions_per_input) return *unsent;
  const std::optional<int> round = pieces ? std::optional(clock_.round) : std::nullopt;
  return std::get<wire::Input>(outbox_->emplace_back(wire::Input{++last_seq_, {}, tick, pieces, round}));
}

void Pilot::await_answer(Time now) {
  const auto is_always_answered = [](const wire::ClientMessage& message) {
    return std::holds_alternative<wire::Input>(message) || std::holds_alternative<wire::Ping>(message);
  };
  if (std::ranges::any_of(*outbox_, is_always_answered)) stalls_at_ = std::min(stalls_at_, now + patience);
}

void Pilot::show() {
  if (const wire::BoardView* reported = state_->reported_own_board(); reported && predicting()) {
    state_->show_prediction(predictor_->drawn_over(*reported));
  }
}

}  // namespace topout::core
