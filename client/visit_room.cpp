#include "visit_room.hpp"

#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "console/input/controller.hpp"
#include "console/screens/screen.hpp"
#include "console/terminal/key_parser.hpp"
#include "console/terminal/painter.hpp"
#include "console/terminal/terminal.hpp"
#include "room_link.hpp"

namespace topout {
namespace {

constexpr int no_descriptor = -1;

// The event loop: it moves bytes between the socket, the terminal and the parts that do no I/O.
class Visit {
 public:
  Visit(const VisitPlan& plan, console::SeatFile& seat_file)
      : plan_(plan),
        seat_file_(seat_file),
        session_(plan.join),
        link_(plan.address, session_),
        controller_(session_, {.keymap = plan.config.keymap, .ping = plan.config.show_ping}),
        painter_(plan.look) {
    session_.set_handling(plan.config.handling);
  }

  // Comes before the terminal is taken, so that a refusal is a plain line of text.
  void enter() {
    for (exchange(); !session_.state().entered(); exchange()) wait(no_descriptor);
    if (const wire::RoomView& room = session_.state().room(); plan_.join.password && !room.locked) {
      session_.report(fmt::format("Room {} is not locked: anybody can come in without your password.", room.name),
                      steady_now());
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
    console::Frame frame = console::draw_screen(
        terminal.size(), {session_.state(), session_.log(), controller_.ui(), plan_.look, page_link_, steady_now(),
                          session_.ping(), misses, session_.stalled(steady_now())});
    controller_.limit_scroll(frame.max_scroll);
    terminal.write(painter_.paint(std::move(frame.canvas)));
  }

  void wait(int keyboard) const { link_.wait(keyboard, controller_.next_wake()); }

  void read_keys(const console::Terminal& terminal) {
    if (terminal.reclaim()) {
      painter_.forget();
      controller_.handle({console::key::focus_lost}, steady_now());
    }
    const core::Time read_at = steady_now();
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
    controller_.advance(steady_now());
    link_.exchange([this](const wire::ServerMessage& message) {
      controller_.receive(message, steady_now());
      save_seat();
    });
    if (session_.has_left()) save_seat();
    controller_.set_reconnecting_until(link_.reconnecting_until(), steady_now());
  }

  void save_seat() {
    const core::RoomState& state = session_.state();
    const bool is_over = session_.has_left() || session_.failure();
    if (!is_over && !state.entered()) return;
    const std::optional<std::string>& token = state.me().resume;
    seat_file_.save(token && !is_over ? std::optional(console::SavedSeat{state.room().name, *token}) : std::nullopt);
  }

  const VisitPlan& plan_;
  console::SeatFile& seat_file_;
  std::string page_link_ = plan_.address.page_link();
  core::Session session_;
  RoomLink link_;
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
