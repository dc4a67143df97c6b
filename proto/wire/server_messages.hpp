#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "wire/board_view.hpp"
#include "wire/engine_view.hpp"
#include "wire/patch.hpp"
#include "wire/room_view.hpp"

// What the server sends. docs/protocol.md gives the meaning of each field.
namespace topout::wire {

// On the wire a code is free text, so that a client can show one that it does not know.
enum class ErrorCode : std::uint8_t {
  bad_message,
  too_large,
  too_fast,
  wrong_protocol,
  join_first,
  bad_name,
  bad_settings,
  room_full,
  wrong_password,
  seat_lost,
  not_allowed,
  replaced,
  kicked,
  locked,
  shutting_down,
  server_full,
};
template <>
inline constexpr auto names<ErrorCode> = spelled(
    "bad_message", "too_large", "too_fast", "wrong_protocol", "join_first", "bad_name", "bad_settings", "room_full",
    "wrong_password", "seat_lost", "not_allowed", "replaced", "kicked", "locked", "shutting_down", "server_full");

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int protocol = protocol_version;
  std::optional<Seat> seat;
  std::optional<std::string> resume;
  std::string name;
  std::optional<std::string> link;  // The room's page, if the server knows its public address.

  static constexpr auto fields() {
    return std::tuple{
        field("protocol", &Welcome::protocol, count_range), field("seat", &Welcome::seat, seat_range),
        field("resume", &Welcome::resume, {1, 64}),         field("name", &Welcome::name, name_length),
        field("link", &Welcome::link, sentence_length),
    };
  }
};

struct RoomUpdate : Patch<RoomView> {
  static constexpr std::string_view type = "room";
};

struct State {
  static constexpr std::string_view type = "state";
  game::Tick tick = 0;
  std::vector<Patch<BoardView>> boards;

  static constexpr auto fields() {
    return std::tuple{field("tick", &State::tick, count_range), field("boards", &State::boards, per_player)};
  }
};

// The server's time is in ticks, from no particular moment.
inline constexpr Bounds server_time_range{0, std::int64_t{1} << 40U};

struct Pong {
  static constexpr std::string_view type = "pong";
  std::int64_t sent = 0;
  std::int64_t time = 0;

  static constexpr auto fields() {
    return std::tuple{field("sent", &Pong::sent), field("time", &Pong::time, server_time_range)};
  }
};

// Ties the room clock to the server's time, for a player who predicts.
struct Clock {
  static constexpr std::string_view type = "clock";
  int round = 0;  // Not used twice in a room, unlike the round's number in its match.
  std::int64_t time = 0;
  std::int64_t start = 0;  // When the room clock reads 0.
  bool paused = false;

  static constexpr auto fields() {
    return std::tuple{field("round", &Clock::round, count_range), field("time", &Clock::time, server_time_range),
                      field("start", &Clock::start, server_time_range), field("paused", &Clock::paused)};
  }
};

struct EngineUpdate : Patch<EngineView> {
  static constexpr std::string_view type = "engine";
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string name;
  std::string text;

  static constexpr auto fields() {
    return std::tuple{field("name", &Chat::name, name_length), field("text", &Chat::text, sentence_length)};
  }
};

// Something to tell the person, though nothing was refused.
struct Notice {
  static constexpr std::string_view type = "notice";
  std::string code;
  std::string message;

  static constexpr auto fields() {
    return std::tuple{field("code", &Notice::code, name_length), field("message", &Notice::message, sentence_length)};
  }
};

struct Error {
  static constexpr std::string_view type = "error";
  std::string code;
  std::string message;
  bool fatal = false;  // The server closes the connection next.

  bool is(ErrorCode known) const { return code == name_of(known); }

  static constexpr auto fields() {
    return std::tuple{field("code", &Error::code, name_length), field("message", &Error::message, sentence_length),
                      field("fatal", &Error::fatal)};
  }
};

inline Error error(ErrorCode code, std::string message) { return {std::string(name_of(code)), std::move(message)}; }

using ServerMessage = std::variant<Welcome, RoomUpdate, State, Result, Pong, Clock, EngineUpdate, Chat, Notice, Error>;

}  // namespace topout::wire
