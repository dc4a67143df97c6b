// A script of four clients, a to d, in a real room. Its lines:
//   a{...}  a sends this, connecting first if need be; $b stands for b's last resume token
//   a       a's connection drops
//   +60     so many ticks pass
//   ?       the bots and the store give the answers that they owe
#include <array>
#include <string>
#include <variant>

#include "fuzz/script.hpp"
#include "fuzz/targets.hpp"
#include "support/room_driver.hpp"
#include "wire/codec.hpp"

namespace topout::fuzz {
namespace {

constexpr int longest_wait_ticks = 3 * 60 * game::ticks_per_second;  // Longer than any of a room's own.

struct Client final : room::Peer {
  void send(std::string_view text) override {
    require(connected, "A room must forget a client that has gone", text);
    const auto message = wire::decode_server_message(text);
    require(message && *message, "A client must be able to read what a room sends", text);
    if (const auto* welcome = std::get_if<wire::Welcome>(&**message)) token = welcome->resume.value_or(token);
    if (const auto* chat = std::get_if<wire::Chat>(&**message)) require_printable(chat->name + chat->text);
    if (const auto* error = std::get_if<wire::Error>(&**message)) require_printable(error->message);
    saw_result |= std::holds_alternative<wire::Result>(**message);
  }
  void close() override { connected = false; }

  bool connected = false;
  bool saw_result = false;
  std::string token;
};

class ScriptedRoom {
 public:
  // Left to answer by themselves, bots would take all of the fuzzer's time.
  ScriptedRoom() { driver_.runs_errands = false; }

  void play(std::string_view line) {
    if (line.front() == '+') {
      driver_.pass(room::Ticks{number_in(line.substr(1), longest_wait_ticks)});
    } else if (line == "?") {
      run_errands();
    } else if (line.size() == 1) {
      drop(client(line.front()));
    } else {
      send(client(line.front()), with_token(std::string(line.substr(1))));
    }
  }

  void empty() {
    for (Client& each : clients_) drop(each);
    driver_.pass(room::Ticks{longest_wait_ticks});
    require(driver_.room.abandoned(), "A room that everyone has left must end");
  }

  bool saw_result() const { return std::ranges::any_of(clients_, &Client::saw_result); }

 private:
  Client& client(char letter) { return clients_.at(static_cast<unsigned>(letter - 'a') % clients_.size()); }

  std::string with_token(std::string text) {
    const std::size_t at = text.find('$');
    if (at != std::string::npos) text.replace(at, 2, client(text[at + 1]).token);
    return text;
  }

  void send(Client& from, std::string_view text) {
    if (!from.connected) {
      from.connected = true;
      driver_.room.connect(from, driver_.now);
    }
    if (from.connected) driver_.room.receive(from, text, driver_.now);
  }

  void run_errands() {
    driver_.runs_errands = true;
    driver_.run_until(driver_.now);
    driver_.runs_errands = false;
  }

  void drop(Client& gone) {
    if (gone.connected) driver_.room.disconnect(gone, driver_.now);
    gone.connected = false;
  }

  std::array<Client, 4> clients_;
  testing::RoomDriver driver_;
};

}  // namespace

bool feed_client_messages(std::string_view script) {
  ScriptedRoom room;
  for (const std::string_view line : lines_of(script)) room.play(line);
  room.empty();
  return room.saw_result();
}

}  // namespace topout::fuzz
