#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "wire/checked.hpp"
#include "wire/client_messages.hpp"
#include "wire/history.hpp"
#include "wire/room_list.hpp"
#include "wire/server_messages.hpp"

// Text to messages and back. Decoding checks every declared bound, and a mistake never quotes raw input.
namespace topout::wire {

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);
std::string encode(const RoomList& list);
std::string encode(const History& history);

// A `state`, written straight from the boards.
struct BoardChange {
  const BoardView* board;
  FieldMask fields;
};
std::string encode_state(game::Tick tick, std::span<const BoardChange> changes);
// An `engine`, likewise.
std::string encode_engine(const EngineView& engine, FieldMask fields);

Checked<ClientMessage> decode_client_message(std::string_view text, int most_nesting = max_nesting);

// Gives no message for an unknown type, which clients ignore.
Checked<std::optional<ServerMessage>> decode_server_message(std::string_view text);

Checked<RoomList> decode_room_list(std::string_view text);

// For settings that a person typed, where an unknown key is a mistake.
Checked<Patch<Settings>> decode_settings(std::string_view text);

// The JSON Schema of all of the above.
std::string json_schema();

}  // namespace topout::wire
