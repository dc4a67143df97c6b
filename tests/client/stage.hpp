#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "console/input/controller.hpp"
#include "console/screens/screen.hpp"
#include "wire/codec.hpp"
#include "wire/text.hpp"

namespace topout {

inline wire::RulesView rules_named(std::string_view preset) {
  return wire::view_of(wire::HouseRules{*game::find_preset(preset)});
}

// A console client with a made-up server, clock and keyboard. The players are ada, bob, p2, p3 and so on.
struct Stage {
  explicit Stage(int players = 2, std::string_view preset = "modern", std::optional<wire::Seat> seat = 0,
                 const console::Keymap& keymap = {})
      : controller(session, {keymap}) {
    room.name = "main";
    room.rules = rules_named(preset);
    room.settings.rules = wire::HouseRules{*game::find_preset(preset)};
    room.settings.seats = players == 1 ? 1 : game::max_players;
    room.host = 0;
    for (int each = 0; each < players; ++each) room.players.push_back({.seat = each, .name = name_of(each)});
    hear(wire::Welcome{.seat = seat, .name = seat ? name_of(*seat) : "guest"});
    publish_room();
    session.take_outbox();
  }

  static std::string name_of(wire::Seat seat) {
    if (seat < 2) return seat == 0 ? "ada" : "bob";
    return "p" + std::to_string(seat);
  }

  void hear(const wire::ServerMessage& message) { controller.receive(message, now); }
  void publish_room() { hear(wire::RoomUpdate{wire::patch_of(room)}); }
  void publish_boards(game::Tick tick = 0) {
    wire::State state{.tick = tick};
    for (const wire::BoardView& board : boards) state.boards.push_back(wire::patch_of(board));
    hear(state);
  }

  void count_down() {
    room.phase = wire::Phase::countdown;
    room.round = 1;
    room.starts_in_ms = 3000;
    for (const wire::PlayerView& player : room.players) {
      room.roster.push_back({player.seat, player.name, player.team});
      boards.push_back({.seat = player.seat, .next = std::string(room.rules.previews, 'O')});
    }
    publish_room();
    publish_boards();
  }

  void start() {
    count_down();
    room.phase = wire::Phase::playing;
    room.starts_in_ms.reset();
    publish_room();
  }

  void finish(const wire::Result& result) {
    room.phase = wire::Phase::waiting;
    room.round = 0;
    room.result = result;
    hear(result);
    publish_room();
  }

  void press(console::Key key) { controller.handle({key}, now); }
  // As a terminal that reports releases tells of a key. It is in its US position unless another is given.
  void strike(console::Stroke stroke, console::Key key, std::optional<console::Key> position = {}) {
    controller.handle({.key = key, .stroke = stroke, .engraving = key, .position = position.value_or(key)}, now);
  }
  void wait(core::Millis time) {
    for (const core::Time end = now + time; now < end;) controller.advance(now += core::Millis{1});
  }
  void type(std::string_view text) {
    for (const char32_t key : wire::characters_of(text)) press(key);
  }

  // The messages for the server since the last call.
  std::vector<std::string> sent() { return encoded(session.take_outbox()); }
  std::vector<game::Action> played() {
    std::vector<game::Action> actions;
    for (const wire::ClientMessage& message : session.take_outbox()) {
      const auto* input = std::get_if<wire::Input>(&message);
      if (input) actions.append_range(input->actions);
    }
    return actions;
  }
  static std::vector<std::string> encoded(const std::vector<wire::ClientMessage>& messages) {
    std::vector<std::string> texts;
    texts.reserve(messages.size());
    for (const wire::ClientMessage& message : messages) texts.push_back(wire::encode(message));
    return texts;
  }

  console::Canvas canvas(console::Size size = {80, 24}) const {
    return console::draw_screen(size, {session.state(), session.log(), controller.ui(), look, link, now, ping, misses})
        .canvas;
  }

  std::string screen(console::Size size = {80, 24}) const {
    const console::Canvas drawn = canvas(size);
    std::string text;
    for (int y = 0; y < size.height; ++y) text += drawn.row_text(y) + "\n";
    return text;
  }

  wire::RoomView room;
  std::vector<wire::BoardView> boards;
  core::Time now;
  console::Look look;
  std::string link = "http://localhost:7654/r/main";
  std::optional<core::Millis> ping;
  std::optional<int> misses;
  core::Session session{wire::Join{}};
  console::Controller controller;
};

}  // namespace topout
