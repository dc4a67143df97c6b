#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/chat_log.hpp"
#include "core/pilot.hpp"
#include "core/room_state.hpp"
#include "wire/client_messages.hpp"

namespace topout::core {

// One stay in a room: the server's messages and the person's wishes go in, messages for the server come out.
class Session {
 public:
  explicit Session(wire::Join join);
  // The pilot points into us.
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // `age` is how long the message was held up on its way, which the room clock makes up for.
  void receive(const wire::ServerMessage& message, Time now, Millis age = {});
  // For other players' boards that were kept out of a state when it was received.
  void patch_boards(const wire::State& state) { state_.patch_boards(state); }
  void lose_connection(Time now);
  // For a new connection: takes our seat back, or joins afresh if it is no longer held.
  void rejoin();

  // Playing is the pilot's; see there.
  void press(game::Action action, Time now) { pilot_.press(action, now); }
  void release(game::Action action, Time now) { pilot_.release(action, now); }
  void release_all(Time now) { pilot_.release_all(now); }
  void tap(game::Action action, Time now) { pilot_.tap(action, now); }
  void set_paused(bool paused, Time now) { pilot_.set_paused(paused, now); }
  void toggle_pause(Time now) { pilot_.toggle_pause(now); }
  void set_handling(const Handling& handling) { pilot_.set_handling(handling); }
  const game::Engine* live_engine(Time now) const { return pilot_.live_engine(now); }
  void play(std::span<const game::Action> actions, Time now) { pilot_.play(actions, now); }
  Time time_of(game::Tick tick) const { return pilot_.time_of(tick); }
  void check_line() { pilot_.check_line(); }
  void advance(Time now) { pilot_.advance(now); }
  Time next_wake() const { return pilot_.next_wake(); }
  bool predicting() const { return pilot_.predicting(); }
  bool stalled(Time now) const { return pilot_.stalled(now); }
  std::optional<Millis> ping() const { return pilot_.ping(); }
  int misses() const { return pilot_.misses(); }

  void send(wire::ClientMessage message);
  void leave();
  // Shows a mistake that was caught before it reached the server.
  void report(std::string mistake, Time now);

  std::vector<wire::ClientMessage> take_outbox();

  const RoomState& state() const { return state_; }
  const ChatLog& log() const { return log_; }
  // False from a lost connection until the next welcome.
  bool is_joined() const { return is_joined_; }
  bool has_left() const { return has_left_; }
  // The error that ended the stay, or kept it from starting.
  const std::optional<wire::Error>& failure() const { return failure_; }

 private:
  void handle(const wire::Welcome& welcome, Time now);
  void handle(const wire::RoomUpdate& update, Time now);
  void handle(const wire::State& state, Time now);
  void handle(const wire::Result& result, Time now);
  void handle(const wire::Chat& chat, Time now);
  void handle(const wire::Notice& notice, Time now);
  void handle(const wire::Error& error, Time now);
  void handle(const auto& /*for_the_pilot*/, Time /*now*/) {}

  wire::Join join_;  // As it would be sent now.
  RoomState state_;
  ChatLog log_;
  std::vector<wire::ClientMessage> outbox_;
  Pilot pilot_{state_, outbox_};
  bool is_joined_ = false;
  bool has_left_ = false;
  std::optional<wire::Error> failure_;
};

}  // namespace topout::core
