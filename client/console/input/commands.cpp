#include "console/input/commands.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "console/input/setting_text.hpp"
#include "wire/text.hpp"

namespace topout::console {
namespace {

using wire::trimmed;
using Built = wire::Checked<wire::ClientMessage>;

std::pair<std::string_view, std::string_view> split_at(char separator, std::string_view text) {
  const auto index = text.find(separator);
  if (index == std::string_view::npos) return {text, {}};
  return {text.substr(0, index), trimmed(text.substr(index + 1))};
}

// A name can hold spaces and digits, so it always comes last. Without one, a command is about oneself.
template <class Message>
Built about(std::string_view name, const Invocation& call, Message message) {
  const auto cleaned = wire::clean_name(name.empty() ? call.state.me().name : name);
  if (!cleaned) return std::unexpected(cleaned.error());
  message.name = *cleaned;
  return {std::move(message)};
}

Built build_play(const Invocation& call) { return about(call.argument, call, wire::Become{wire::Role::player}); }

Built build_watch(const Invocation& /*call*/) { return {wire::Become{wire::Role::spectator}}; }

Built build_name(const Invocation& call) {
  return about(call.argument, call, wire::Become{call.state.me().seat ? wire::Role::player : wire::Role::spectator});
}

Built build_setting(const Invocation& call) {
  wire::Configure configure;
  if (auto mistake = read_setting(call.name, call.argument, configure.settings)) return std::unexpected(*mistake);
  return {std::move(configure)};
}

Built build_bot(const Invocation& call) {
  const auto level = call.argument.empty() ? wire::default_bot_level : parse_number(call.argument, wire::bot_levels);
  if (!level) {
    return std::unexpected(wire::Mistake{
        .problem = fmt::format("A bot's level is from {} to {}", wire::bot_levels.min, wire::bot_levels.max)});
  }
  std::vector<int> bots = call.state.room().settings.bots;
  if (bots.size() == wire::bot_levels.max_items) {
    return std::unexpected(wire::Mistake{.problem = fmt::format("A room can have {} bots at most", bots.size())});
  }
  bots.push_back(*level);
  wire::Configure configure;
  configure.settings.set(&wire::Settings::bots, bots);
  return {std::move(configure)};
}

Built build_team(const Invocation& call) {
  const auto [number, name] = split_at(' ', call.argument);
  const auto team = parse_number(number, {0, wire::max_teams});
  if (!team)
    return std::unexpected(
        wire::Mistake{.problem = fmt::format("The team comes first, from 0 to {}", wire::max_teams)});
  return about(name, call, wire::Assign{.team = team});
}

std::optional<int> parse_percent(std::string_view text) {
  if (text.ends_with('%')) text.remove_suffix(1);
  return parse_number(text, wire::handicap_range);
}

Built build_handicap(const Invocation& call) {
  const auto [percents, name] = split_at(' ', call.argument);
  const auto [sent, received] = split_at('/', percents);
  const wire::Assign assign{.send_percent = parse_percent(sent),
                            .receive_percent = received.empty() ? 100 : parse_percent(received)};
  if (assign.send_percent && assign.receive_percent) return about(name, call, assign);
  return std::unexpected(
      wire::Mistake{.problem = fmt::format("The percentages come first, from 0 to {}, as in /handicap 50/150",
                                           wire::handicap_range.max)});
}

Built build_mute(const Invocation& call) { return about(call.argument, call, wire::Mute{.muted = true}); }

Built build_unmute(const Invocation& call) { return about(call.argument, call, wire::Mute{.muted = false}); }

Built build_kick(const Invocation& call) { return about(call.argument, call, wire::Kick{}); }

constexpr auto command_table = std::to_array<Command>({
    {"play", "[NAME]", "take a seat", build_play},
    {"watch", "", "give up your seat and watch", build_watch},
    {"name", "NAME", "change your name", build_name},
    {"bot", "[LEVEL]", "host: add a bot, of level 1-10", build_bot},
    {"bots", "[LEVEL...]", "host: have just these bots, or none", build_setting},
    {"rules", "NAME|FILE", "host: modern, league, classic, space", build_setting},
    {"seats", "N", "host: how many can play", build_setting},
    {"first-to", "N", "host: rounds to win a match", build_setting},
    {"mode", "marathon|sprint", "host: the game in a room of one seat", build_setting},
    {"targeting", "even|random|attackers", "host: where attacks go", build_setting},
    {"max-pps", "N", "host: cap pieces a second; 0 for no cap", build_setting},
    {"teams", "N", "host: deal into N teams; 0 for none", build_setting},
    {"team", "N [NAME]", "host: move a player to team N", build_team},
    {"handicap", "SEND[/RECEIVE] [NAME]", "host: attack in percent, such as 50/150", build_handicap},
    {"listed", "on|off", "host: show the room in the lobby", build_setting},
    {"chat", "on|off", "host: allow chat", build_setting},
    {"password", "[TEXT]", "host: lock the room, or unlock it", build_setting},
    {"mute", "NAME", "host: silence somebody", build_mute},
    {"unmute", "NAME", "host: let them talk again", build_unmute},
    {"kick", "NAME", "host: remove somebody", build_kick},
});

}  // namespace

std::span<const Command> commands() { return command_table; }

wire::Checked<wire::ClientMessage> message_for_line(std::string_view line, const core::RoomState& state) {
  line = trimmed(line);
  if (!line.starts_with('/')) return {wire::Say{std::string(line)}};

  const auto [name, argument] = split_at(' ', line.substr(1));
  const auto* command = std::ranges::find(command_table, name, &Command::name);
  if (command == command_table.end()) {
    return std::unexpected(
        wire::Mistake{.problem = fmt::format("There is no command /{}. Type / to see them all", name)});
  }
  if (argument.empty() && !command->argument.empty() && !command->argument.starts_with('[')) {
    return std::unexpected(wire::Mistake{.problem = fmt::format("Type it as /{} {}", name, command->argument)});
  }
  return command->build({name, argument, state});
}

}  // namespace topout::console
