#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "wire/limits.hpp"
#include "wire/patch.hpp"
#include "wire/settings.hpp"

// What a client may send. docs/protocol.md gives the meaning of each field.
namespace topout::wire {

enum class Role : std::uint8_t { player, spectator };
template <>
inline constexpr auto names<Role> = spelled("player", "spectator");

struct Join {
  static constexpr std::string_view type = "join";
  int protocol = protocol_version;
  Role role = Role::player;
  std::optional<std::string> name;
  std::optional<Patch<Settings>> settings;
  std::optional<std::string> password;
  std::optional<std::string> resume;
  std::optional<bool> predict;
  std::optional<bool> hold;
  std::optional<bool> bot;

  static constexpr auto fields() {
    return std::tuple{
        field("protocol", &Join::protocol, count_range),
        field("role", &Join::role),
        optional_field("name", &Join::name, {0, name_length.max}),
        optional_field("settings", &Join::settings),
        optional_field("password", &Join::password, password_length),
        optional_field("resume", &Join::resume, {1, 64}),
        optional_field("predict", &Join::predict),
        optional_field("hold", &Join::hold),
        optional_field("bot", &Join::bot),
    };
  }
};

struct Ready {
  static constexpr std::string_view type = "ready";
  bool ready = true;

  static constexpr auto fields() { return std::tuple{field("ready", &Ready::ready)}; }
};

struct Input {
  static constexpr std::string_view type = "input";
  std::int64_t seq = 0;
  std::vector<game::Action> actions;
  std::optional<game::Tick> tick;
  std::optional<int> piece;
  std::optional<int> round;

  static constexpr auto fields() {
    return std::tuple{
        field("seq", &Input::seq), field("actions", &Input::actions, {.max_items = max_actions_per_input}),
        optional_field("tick", &Input::tick, count_range), optional_field("piece", &Input::piece, count_range),
        optional_field("round", &Input::round, count_range)};
  }
};

struct Ping {
  static constexpr std::string_view type = "ping";
  std::int64_t sent = 0;

  static constexpr auto fields() { return std::tuple{field("sent", &Ping::sent)}; }
};

struct Say {
  static constexpr std::string_view type = "chat";
  std::string text;

  static constexpr auto fields() { return std::tuple{field("text", &Say::text, {1, max_chat_length})}; }
};

struct Leave {
  static constexpr std::string_view type = "leave";

  static constexpr auto fields() { return std::tuple{}; }
};

// Switches between playing and watching, or takes another name.
struct Become {
  static constexpr std::string_view type = "become";
  Role role = Role::player;
  std::optional<std::string> name;

  static constexpr auto fields() {
    return std::tuple{field("role", &Become::role), optional_field("name", &Become::name, name_length)};
  }
};

struct Pause {
  static constexpr std::string_view type = "pause";
  bool paused = true;

  static constexpr auto fields() { return std::tuple{field("paused", &Pause::paused)}; }
};

struct Restart {
  static constexpr std::string_view type = "restart";

  static constexpr auto fields() { return std::tuple{}; }
};

struct Configure {
  static constexpr std::string_view type = "configure";
  Patch<Settings> settings;

  static constexpr auto fields() { return std::tuple{field("settings", &Configure::settings)}; }
};

struct Assign {
  static constexpr std::string_view type = "assign";
  std::string name;
  std::optional<int> team;  // 0: no team.
  std::optional<int> send_percent;
  std::optional<int> receive_percent;

  static constexpr auto fields() {
    return std::tuple{
        field("name", &Assign::name, name_length),
        optional_field("team", &Assign::team, {0, max_teams}),
        optional_field("send_percent", &Assign::send_percent, handicap_range),
        optional_field("receive_percent", &Assign::receive_percent, handicap_range),
    };
  }
};

struct Mute {
  static constexpr std::string_view type = "mute";
  std::string name;
  bool muted = true;

  static constexpr auto fields() {
    return std::tuple{field("name", &Mute::name, name_length), field("muted", &Mute::muted)};
  }
};

struct Kick {
  static constexpr std::string_view type = "kick";
  std::string name;

  static constexpr auto fields() { return std::tuple{field("name", &Kick::name, name_length)}; }
};

using ClientMessage =
    std::variant<Join, Ready, Input, Ping, Say, Leave, Become, Pause, Restart, Configure, Assign, Mute, Kick>;

}  // namespace topout::wire
