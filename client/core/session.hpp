#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/chat_log.hpp"
#include "core/room_state.hpp"
#include "wire/client_messages.hpp"

namespace topout::core {

// One stay in a room: the server's messages and the person's wishes go in, messages for the server come out.
class Session {
 public:
  explicit Session(wire::Join join);

  void receive(const wire::ServerMessage& message, Time now);

  // Does nothing unless our piece is falling and the rule set has the action.
  void act(game::Action action);
  void send(wire::ClientMessage message);
  void leave();
  // Shows a mistake that was caught before it reached the server.
  void report(std::string mistake, Time now);

  std::vector<wire::ClientMessage> take_outbox();

  const RoomState& state() const { return state_; }
  const ChatLog& log() const { return log_; }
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

  RoomState state_;
  ChatLog log_;
  std::vector<wire::ClientMessage> outbox_;
  std::int64_t last_seq_ = 0;
  bool has_left_ = false;
  std::optional<wire::Error> failure_;
};

}  // namespace topout::core
