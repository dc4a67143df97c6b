#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/time.hpp"
#include "wire/server_messages.hpp"

namespace topout::core {

// All that the server has said about a room, merged. Its parts need not agree with each other, so every look-up by
// seat can come back empty.
class RoomState {
 public:
  void apply(const wire::Welcome& welcome);
  void apply(const wire::RoomUpdate& update, Time now);
  void apply(const wire::State& state, Time now);
  void apply(const wire::Result& result);
  // Leaves the clock alone.
  void patch_boards(const wire::State& state);

  // While a prediction is shown, it is our own board to every reader, and the server's word is kept aside.
  void show_prediction(wire::BoardView predicted);
  void withdraw_prediction();
  const wire::BoardView* reported_own_board() const { return reported_own_ ? &*reported_own_ : own_board(); }

  // False until the server has both welcomed us and described the room.
  bool entered() const { return !me_.name.empty() && !room_.name.empty(); }

  const wire::Welcome& me() const { return me_; }
  const wire::RoomView& room() const { return room_; }
  const std::map<wire::Seat, wire::BoardView>& boards() const { return boards_; }

  const wire::PlayerView* player(std::optional<wire::Seat> seat) const;
  const wire::BoardView* board(std::optional<wire::Seat> seat) const;
  wire::RosterEntry owner_of(wire::Seat board) const;
  const wire::PlayerView* own_player() const { return player(me_.seat); }
  const wire::BoardView* own_board() const { return board(me_.seat); }

  bool between_matches() const { return room_.phase == wire::Phase::waiting && room_.round == 0; }
  bool is_host() const { return me_.seat && me_.seat == room_.host; }
  bool in_match() const { return !between_matches() && own_board() != nullptr; }
  // Our own piece is falling.
  bool can_act() const;

  bool clock_runs() const { return room_.phase == wire::Phase::playing && !room_.paused; }
  // The room clock, which runs on between states.
  Millis round_time(Time now) const;
  // As the room clock, until that board's game ends.
  Millis play_time(const wire::BoardView& board, Time now) const;
  std::optional<Millis> until_next_phase(Time now) const;

 private:
  void set_clock(Millis reading, Time now);

  wire::Welcome me_;
  wire::RoomView room_;
  std::map<wire::Seat, wire::BoardView> boards_;
  std::optional<wire::BoardView> reported_own_;
  Millis clock_reading_{};
  Time clock_read_at_;
  Time starts_in_heard_at_;
};

}  // namespace topout::core
