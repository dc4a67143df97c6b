#include "visit_room.hpp"

#include <array>
#include <chrono>
#include <stdexcept>
#include <string>
#include <utility>

#include <poll.h>

#include "console/input/controller.hpp"
#include "console/screens/screen.hpp"
#include "console/terminal/key_parser.hpp"
#include "console/terminal/painter.hpp"
#include "console/terminal/terminal.hpp"
#include "net/connection.hpp"

namespace topout {
namespace {

constexpr core::Millis time_to_enter{10'000};
// Keys and messages wake us at once. This is for what does not: clocks, a lone Esc, a new window size and pings.
constexpr core::Millis max_wait{50};
constexpr int no_descriptor = -1;

core::Time now() { return std::chrono::time_point_cast<core::Millis>(std::chrono::steady_clock::now()); }

std::string explained(const wire::Error& error) {
  if (error.is(wire::ErrorCode::wrong_password)) return error.message + " (--password, or TOPOUT_PASSWORD)";
  if (error.is(wire::ErrorCode::room_full)) return error.message + " (topout watch)";
  return error.message;
}

// The event loop: it moves bytes between the socket, the terminal and the parts that do no I/O.
class Visit {
 public:
  Visit(const net::Address& address, const wire::Join& join)
      : link_(address.page_link()), connection_(address), session_(join) {}

  // Comes before the terminal is taken, so that a refusal is a plain line of text.
  void enter() {
    const core::Time deadline = now() + time_to_enter;
    for (exchange(); !session_.state().entered(); exchange()) {
      if (now() > deadline) throw std::runtime_error("The server did not answer the request to join");
      wait(no_descriptor);
    }
  }

  void stay(console::Look look) {
    const console::Terminal terminal;
    console::KeyParser parser;
    console::Painter painter(look);
    while (!session_.has_left()) {
      if (terminal.reclaim()) painter.forget();
      console::Frame frame = console::draw_screen(
          terminal.size(), {session_.state(), session_.log(), controller_.ui(), look, link_, now()});
      controller_.limit_scroll(frame.max_scroll);
      terminal.write(painter.paint(std::move(frame.canvas)));

      wait(terminal.descriptor());
      for (const console::KeyPress press : parser.feed(terminal.read(), now())) {
        if (press.key == console::key::ctrl_l) painter.forget();
        controller_.press(press, now());
      }
      exchange();
    }
  }

  void leave() { connection_.linger(); }

 private:
  void wait(int keyboard) const {
    std::array<pollfd, 2> sources{{{connection_.descriptor(), POLLIN}, {keyboard, POLLIN}}};
    poll(sources.data(), sources.size(), max_wait.count());
  }

  void exchange() {
    for (const wire::ClientMessage& message : session_.take_outbox()) connection_.send(message);
    for (const wire::ServerMessage& message : connection_.receive()) controller_.receive(message, now());
    if (session_.has_left()) return;
    if (session_.failure()) throw std::runtime_error(explained(*session_.failure()));
    if (connection_.loss()) throw std::runtime_error(*connection_.loss());
  }

  std::string link_;
  net::Connection connection_;
  core::Session session_;
  console::Controller controller_{session_};
};

}  // namespace

void visit_room(const net::Address& address, const wire::Join& join, console::Look look) {
  Visit visit(address, join);
  console::Terminal::require();  // Before joining, so that the room does not see us come and go.
  visit.enter();
  visit.stay(look);
  visit.leave();
}

}  // namespace topout
