#include "console/replay_loop.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include <poll.h>

#include "console/input/replay_keys.hpp"
#include "console/screens/replay_screen.hpp"
#include "console/terminal/key_parser.hpp"
#include "console/terminal/painter.hpp"
#include "console/terminal/terminal.hpp"

namespace topout::console {
namespace {

constexpr int frame_ms = 16;
constexpr int still_frame_ms = 100;  // Only a new window size can change the picture then.

class ReplayLoop {
 public:
  ReplayLoop(core::ReplayViewer& viewer, const Look& look) : viewer_(viewer), look_(look), painter_(look) {}

  void run() {
    do {
      draw();
      pollfd keyboard{.fd = terminal_.descriptor(), .events = POLLIN};
      poll(&keyboard, 1, viewer_.clock().running() ? frame_ms : still_frame_ms);
    } while (read_keys());
  }

 private:
  static core::Time now() { return std::chrono::time_point_cast<core::Millis>(std::chrono::steady_clock::now()); }

  void draw() {
    const core::Time time = now();
    viewer_.clock().advance(time);
    const core::ReplayViewer::Update update = viewer_.update();
    if (update.room) state_.apply(wire::RoomUpdate{wire::patch_of(*update.room)}, time);
    state_.apply(update.state, time);
    const Scene scene{.state = state_, .log = no_chat_, .ui = ui_, .look = look_, .now = time};
    Frame frame = draw_replay_screen(terminal_.size(), scene, viewer_);
    ui_.scroll = std::min(ui_.scroll, frame.max_scroll);
    terminal_.write(painter_.paint(std::move(frame.canvas)));
  }

  // Gives false to quit.
  bool read_keys() {
    if (terminal_.reclaim()) painter_.forget();
    for (const KeyEvent& event : parser_.feed(terminal_.read(), now())) {
      const bool is_command = event.stroke != Stroke::release && !event.pasted;
      if (is_command && event.key == key::ctrl_z) {
        Terminal::suspend();
        break;
      }
      if (is_command && event.key == key::ctrl_l) painter_.forget();
      if (!handle_replay_key(event, viewer_.clock(), ui_)) return false;
    }
    return true;
  }

  core::ReplayViewer& viewer_;
  Look look_;
  core::RoomState state_;
  core::ChatLog no_chat_;
  UiState ui_{.page = Page::standings};
  Terminal terminal_;
  KeyParser parser_;
  Painter painter_;
};

}  // namespace

void show_replay(core::ReplayViewer& viewer, const Look& look) { ReplayLoop(viewer, look).run(); }

}  // namespace topout::console
