#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/key_repeater.hpp"
#include "core/predictor.hpp"
#include "core/room_state.hpp"
#include "core/server_clock.hpp"

namespace topout::core {

// Plays our own board: keys and time go in, and inputs come out. If the server sends it a clock, it also predicts the
// board, and shows that in the room state.
class Pilot {
 public:
  Pilot(RoomState& state, std::vector<wire::ClientMessage>& outbox) : state_(&state), outbox_(&outbox) {}

  // After the room state has taken the message.
  void receive(const wire::ServerMessage& message, Time now);
  void lose_connection();
  // Finds out soon whether the line is still up.
  void check_line() { server_clock_.ping_at_once(); }

  void press(game::Action action, Time now);
  void release(game::Action action, Time now);
  void release_all(Time now);
  // A press and its release at once, for keyboards that report no releases.
  void tap(game::Action action, Time now);
  void set_paused(bool paused, Time now);
  void toggle_pause(Time now) { set_paused(!will_be_paused(), now); }
  void set_handling(const Handling& handling) { handling_ = handling; }

  // For a program that plays. The engine is the predicted one, and null unless actions would count. The actions are
  // for its present piece, and so even a drop is never held back.
  const game::Engine* live_engine(Time now) const {
    return predictor_ && is_live(now) ? predictor_->engine() : nullptr;
  }
  void play(std::span<const game::Action> actions, Time now);
  // When the predicted engine will reach a tick.
  Time time_of(game::Tick tick) const;

  // To be called by `next_wake()` at the latest.
  void advance(Time now);
  Time next_wake() const;

  bool predicting() const { return predictor_ && predictor_->engine() != nullptr; }
  // The server has left us unanswered for long enough to say so.
  bool stalled(Time now) const { return now >= stalls_at_; }
  std::optional<Millis> ping() const { return server_clock_.ping(); }
  int misses() const { return misses_; }

 private:
  void hear(const wire::Clock& clock, Time now);
  void watch_thin_board(Time now);
  void stop_predicting();

  bool will_be_paused() const { return pauses_unanswered_ > 0 ? pause_wanted_ : state_->room().paused; }
  // The room and the clock tell of a pause in separate messages, and nothing may move between the two.
  bool clock_runs() const {
    return predicting() && !clock_.paused && !state_->room().paused && pauses_unanswered_ == 0;
  }
  game::Tick tick_at(Time now) const;
  bool is_live(Time now) const;
  void catch_up(Time now);
  void run_clock(Time now);
  void hold_instant_keys(Time now, bool piece_may_have_moved);
  void perform(game::Action action, Time now);
  wire::Input& open_input(std::optional<int> pieces);
  void await_answer(Time now);
  void show();

  RoomState* state_;
  std::vector<wire::ClientMessage>* outbox_;
  Handling handling_;
  KeyRepeater keys_;
  ServerClock server_clock_;
  wire::Clock clock_;
  std::optional<Predictor> predictor_;
  bool connected_ = false;
  bool pause_wanted_ = false;
  int pauses_unanswered_ = 0;
  Time stalls_at_ = Time::max();
  std::int64_t last_seq_ = 0;
  int misses_ = 0;
  Time caught_up_at_;
  Time no_drop_until_;

  // Without prediction, all that is known of the piece is what the server last said.
  struct Seen {
    int pieces = 0;
    std::int64_t ack = 0;
    std::int64_t last_drop_seq = 0;
    std::optional<wire::PieceView> piece_at_instant_keys;
  } seen_;
};

}  // namespace topout::core
