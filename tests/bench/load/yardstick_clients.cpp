// Clients of the servers that ours is compared with. They keep the same beat, but need not look at the board.

#include <array>
#include <stdexcept>

#include <fmt/core.h>

#include "bench/load/client.hpp"
#include "bench/load/system.hpp"

namespace topout::bench {
namespace {

class FloorClient final : public Client {
 public:
  using Client::Client;
  void opened() override { note_joined(); }
  void hear(std::string_view message, Moment arrived) override { note_state(message, arrived); }

 private:
  void play(Moment /*now*/) override {
    std::string echo =
        fmt::format(R"({{"type":"state","boards":[{{"seat":{},"ack":{},"piece":null}}]}})", seat(), note_input());
    echo.resize(floor_message_bytes, ' ');
    socket().send(echo);
  }
};

// Patches are not decoded, so an input counts as answered by the next patch. The server counts what it has handled.
class ColyseusClient final : public Client {
 public:
  using Client::Client;
  void opened() override {}

  void hear(std::string_view message, Moment arrived) override {
    const char code = message.at(0);
    if (code == join_room) {
      socket().send({&join_room, 1}, WebSocket::Opcode::binary);
    } else if (code == room_state) {
      note_joined();
    } else if (code != room_state_patch) {
      throw std::runtime_error("Colyseus sent " + std::string(message));
    } else if (part().plays()) {
      note_ack(last_seq(), arrived);
    }
  }

 private:
  static constexpr char join_room = 10;
  static constexpr char room_data = 13;
  static constexpr char room_state = 14;
  static constexpr char room_state_patch = 15;

  // The message's type, then [seq, action] in MessagePack.
  void play(Moment /*now*/) override {
    constexpr std::array<std::string_view, 4> actions = {"left", "right", "cw", "drop"};
    const std::string_view action = actions[static_cast<std::size_t>(random_below(actions.size()))];
    const int seq = note_input();
    std::string message = room_data + std::string("\xa5input\x92\xcd");
    message += {static_cast<char>(seq >> 8), static_cast<char>(seq), static_cast<char>(0xa0 | action.size())};
    socket().send(message.append(action), WebSocket::Opcode::binary);
  }
};

}  // namespace

std::unique_ptr<Client> floor_client(Part part) { return std::make_unique<FloorClient>(std::move(part)); }

std::unique_ptr<Client> colyseus_client(Part part) { return std::make_unique<ColyseusClient>(std::move(part)); }

}  // namespace topout::bench
