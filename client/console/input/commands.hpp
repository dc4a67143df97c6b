#pragma once

#include <span>
#include <string_view>

#include "core/room_state.hpp"
#include "wire/checked.hpp"
#include "wire/client_messages.hpp"

// What the chat line does with text that starts with a slash.
namespace topout::console {

struct Invocation {
  std::string_view name;
  std::string_view argument;  // The rest of the line.
  const core::RoomState& state;
};

struct Command {
  std::string_view name;
  std::string_view argument;  // Optional parts are in brackets.
  std::string_view meaning;
  wire::Checked<wire::ClientMessage> (*build)(const Invocation&);
};

std::span<const Command> commands();

// The message that a line stands for, be it chat or a command. Whether we are allowed it is for the server to say.
wire::Checked<wire::ClientMessage> message_for_line(std::string_view line, const core::RoomState& state);

}  // namespace topout::console
