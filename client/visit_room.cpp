#include "visit_room.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <poll.h>

#include "console/input/controller.hpp"
#include "console/screens/screen.hpp"
#include "console/terminal/key_parser.hpp"
#include "console/terminal/painter.hpp"
#include "console/terminal/terminal.hpp"
#include "net/link.hpp"

namespace topout {
namespace {

constexpr core::Millis time_to_enter{10'000};
// Keys, messages and the game's timers wake us on time. This is for the rest: clocks, a lone Esc, a new window size
// and a new connection.
constexpr core::Millis max_wait{50};
constexpr int no_descriptor = -1;

core::Time in_millis(std::chrono::steady_clock::time_point time) {
  return std::chrono::time_point_cast<core::Millis>(time);
}

core::Time now() { return in_millis(std::chrono::steady_clock::now()); }

std::string explained(const wire::Error& error) {
  if (error.is(wire::ErrorCode::wrong_password) || error.is(wire::ErrorCode::locked)) {
    return error.message + " (--password, or TOPOUT_PASSWORD)";
  }
  if (error.is(wire::ErrorCode::room_full)) return error.message + " (topout watch)";
  return error.message;
}

// The event loop: it moves bytes between the socket, the terminal and the parts that do no I/O.
class Visit {
 public:
  Visit(const VisitPlan& plan, console::SeatFile& seat_file)
      : plan_(plan),
        seat_file_(seat_file),
        link_(plan.address),
        session_(plan.join),
        controller_(session_, {.keymap = plan.config.keymap, .ping = plan.config.show_ping}),
        painter_(plan.look) {
    session_.set_handling(plan.config.handling);
  }

  // Comes before the terminal is taken, so that a refusal is a plain line of text.
  void enter() {
    const core::Time deadline = now() + time_to_enter;
    for (exchange(); !session_.state().entered(); exchange()) {
      if (now() > deadline) throw std::runtime_error("The server did not answer the request to join");
      wait(no_descriptor);
    }
    if (const wire::RoomView& room = session_.state().room(); plan_.join.password && !room.locked) {
      session_.report(fmt::format("Room {} is not locked: anybody can come in without your password.", room.name),
                      now());
    }
  }

  void stay() {
    const console::Terminal terminal;
    while (!session_.has_left()) {
      draw(terminal);
      wait(terminal.descriptor());
      read_keys(terminal);
      exchange();
    }
  }

  void leave() { link_.linger(); }

 private:
  void draw(const console::Terminal& terminal) {
    const auto misses = plan_.join.predict.value_or(false) ? std::optional(session_.misses()) : std::nullopt;
    console::Frame frame =
        console::draw_screen(terminal.size(), {session_.state(), session_.log(), controller_.ui(), plan_.look,
                                               page_link_, now(), session_.ping(), misses, session_.stalled(now())});
    controller_.limit_scroll(frame.max_scroll);
    terminal.write(painter_.paint(std::move(frame.canvas)));
  }

  void wait(int keyboard) const {
    const core::Time start = now();
    const core::Millis timeout = std::clamp(controller_.next_wake(), start, start + max_wait) - start;
    std::array<pollfd, 2> sources{{{link_.descriptor(), POLLIN}, {keyboard, POLLIN}}};
    poll(sources.data(), sources.size(), static_cast<int>(timeout.count()));
  }

  void read_keys(const console::Terminal& terminal) {
    if (terminal.reclaim()) {
      painter_.forget();
      controller_.handle({console::key::focus_lost}, now());
    }
    const core::Time read_at = now();
    for (const console::KeyEvent& event : parser_.feed(terminal.read(), read_at)) {
      const bool is_command = event.stroke != console::Stroke::release && !event.pasted;
      if (is_command && event.key == console::key::ctrl_z) {
        console::Terminal::suspend();
        return;
      }
      if (is_command && event.key == console::key::ctrl_l) {
        painter_.forget();
      } else {
        controller_.handle(event, read_at);
      }
    }
    controller_.set_hears_releases(parser_.hears_releases());
  }

  void exchange() {
    controller_.advance(now());
    std::vector<wire::ClientMessage> outbox = session_.take_outbox();
    do {  // What arrives may call for an answer.
      for (const wire::ClientMessage& message : outbox) link_.send(message);
      for (const wire::ServerMessage& message : link_.receive()) controller_.receive(message, now());
      save_seat();
      if (session_.has_left()) return;
      if (session_.failure()) throw std::runtime_error(explained(*session_.failure()));
      maintain_link();
      outbox = session_.take_outbox();
    } while (!outbox.empty());
  }

  void save_seat() {
    const core::RoomState& state = session_.state();
    const bool is_over = session_.has_left() || session_.failure();
    if (!is_over && !state.entered()) return;
    const std::optional<std::string>& token = state.me().resume;
    seat_file_.save(token && !is_over ? std::optional(console::SavedSeat{state.room().name, *token}) : std::nullopt);
  }

  void maintain_link() {
    const net::Link::Change change = link_.maintain();
    if (change == net::Link::Change::lost) session_.lose_connection(now());
    if (change == net::Link::Change::reconnected) session_.rejoin();
    const auto deadline = link_.deadline();
    controller_.set_reconnecting_until(deadline ? std::optional(in_millis(*deadline)) : std::nullopt, now());
  }

  const VisitPlan& plan_;
  console::SeatFile& seat_file_;
  std::string page_link_ = plan_.address.page_link();
  net::Link link_;
  core::Session session_;
  console::Controller controller_;
  console::KeyParser parser_;
  console::Painter painter_;
};

}  // namespace

void visit_room(const VisitPlan& plan, console::SeatFile& seat_file) {
  Visit visit(plan, seat_file);
  console::Terminal::require();  // Before joining, so that the room does not see us come and go.
  visit.enter();
  visit.stay();
  visit.leave();
}

}  // namespace topout
