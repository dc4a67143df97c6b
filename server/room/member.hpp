#pragma once

#include <optional>
#include <string>

#include "game/contender.hpp"
#include "room/budget.hpp"
#include "room/peer.hpp"
#include "wire/codec.hpp"

namespace topout::room {

// What a member has only while seated.
struct Player {
  wire::Seat seat = 0;
  std::string token;
  bool ready = false;
  int wins = 0;
  game::Entrant entrant;
  std::optional<game::Slot> slot;  // Of their board in the latest round.
  Ticks kept_others_waiting{};
  Time held_until = no_time;
};

// Someone who has joined.
struct Member {
  Peer* peer = nullptr;  // Null while their seat is held for them, and for a built-in bot.
  std::string address;
  std::string name;
  std::string password;  // The one that they gave.
  std::optional<Player> player;
  std::optional<std::int64_t> last_seq;
  bool predicts = false;  // These two are as the present connection asked.
  bool wants_hold = false;
  bool bot = false;              // Built in, or a program that says that it is one.
  std::optional<int> bot_level;  // Of a built-in bot.
  bool keeps_bots = false;       // A person, or a program that asked for bots to play.
  bool muted = false;
  bool has_had_a_say = false;  // They have had a seat here, or brought settings.
  Time last_active;
  Budget action_budget;
  Budget chat_budget;
  Budget small_change_budget;
  Budget large_change_budget;

  void take_wishes(const wire::Join& join) {
    predicts = join.predict.value_or(false);
    wants_hold = join.hold.value_or(false);
  }
  void send(std::string_view message, bool is_urgent = true) const {
    if (peer) is_urgent ? peer->send(message) : peer->send_soon(message);
  }
  void tell(const wire::ServerMessage& message) const { send(wire::encode(message)); }
};

}  // namespace topout::room
