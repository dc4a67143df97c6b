// A script of what a predicting console hears and does. Its lines:
//   {...}  the server sends this
//   +100   so many milliseconds pass
//   v2 ^2  the key of the action with that number goes down, or up
//   p      the pause key
//   !      the connection drops, and is made again
//   =40    a frame is drawn, so many columns wider than the least; one is drawn at the end too
#include <string>
#include <variant>

#include "console/input/controller.hpp"
#include "console/screens/screen.hpp"
#include "fuzz/script.hpp"
#include "fuzz/targets.hpp"
#include "wire/codec.hpp"

namespace topout::fuzz {
namespace {

constexpr int longest_wait_ms = 60'000;
constexpr int most_extra_columns = 120;

game::Action action_in(std::string_view text) {
  return static_cast<game::Action>(number_in(text, static_cast<int>(wire::names<game::Action>.size()) - 1));
}

class ScriptedConsole {
 public:
  void play(std::string_view line) {
    const std::string_view rest = line.substr(1);
    switch (line.front()) {
      case '+':
        controller_.advance(now_ += core::Millis{number_in(rest, longest_wait_ms)});
        break;
      case 'v':
        session_.press(action_in(rest), now_);
        break;
      case '^':
        session_.release(action_in(rest), now_);
        break;
      case 'p':
        session_.toggle_pause(now_);
        break;
      case '!':
        reconnect();
        break;
      case '=':
        draw(number_in(rest, most_extra_columns));
        break;
      default:
        hear(line);
    }
    has_predicted_ |= session_.predicting();
    for (const wire::ClientMessage& message : session_.take_outbox()) wire::encode(message);
  }

  void draw(int extra_columns) const {
    const console::Size size{console::min_screen_size.width + extra_columns,
                             console::min_screen_size.height + extra_columns / 3};
    if (!session_.state().entered()) return;
    const console::Frame frame =
        console::draw_screen(size, {session_.state(), session_.log(), controller_.ui(), console::Look{}, "", now_,
                                    session_.ping(), session_.misses(), session_.stalled(now_)});
    for (int y = 0; y < size.height; ++y) require_printable(frame.canvas.row_text(y));
  }

  bool has_predicted() const { return has_predicted_; }

 private:
  void hear(std::string_view text) {
    const auto message = wire::decode_server_message(text);
    if (is_accepted(message) && *message) controller_.receive(**message, now_);
  }

  void reconnect() {
    session_.lose_connection(now_);
    session_.rejoin();
  }

  core::Time now_{std::chrono::hours(1)};
  core::Session session_{wire::Join{.name = "ada", .predict = true}};
  console::Controller controller_{session_};
  bool has_predicted_ = false;
};

}  // namespace

bool feed_server_messages(std::string_view script) {
  ScriptedConsole console;
  for (const std::string_view line : lines_of(script)) console.play(line);
  console.draw(0);
  return console.has_predicted();
}

}  // namespace topout::fuzz
