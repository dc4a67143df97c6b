#include "console/screens/screen.hpp"

#include <algorithm>
#include <chrono>
#include <string>

#include <fmt/core.h>

#include "console/screens/arena.hpp"
#include "console/screens/chat.hpp"
#include "console/screens/footer.hpp"
#include "console/screens/help.hpp"
#include "console/screens/key_labels.hpp"
#include "console/screens/lobby.hpp"
#include "console/screens/standings.hpp"
#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

constexpr int chat_lines_while_typing = 3;

void draw_too_small(Canvas& canvas) {
  const Rect bounds = canvas.bounds();
  write_wrapped(canvas, bounds.below(bounds.height / 3),
                fmt::format("Topout needs {}x{}, and this window is {}x{}. Make it larger to carry on.",
                            min_screen_size.width, min_screen_size.height, bounds.width, bounds.height),
                strong(ink::notice), Align::center);
}

void draw_reconnecting(Canvas& canvas, core::Time deadline, const Scene& scene) {
  const auto left = std::chrono::ceil<std::chrono::seconds>(std::max(deadline - scene.now, core::Millis{}));
  const Rect inside = draw_box(canvas, canvas.bounds().centered({44, 7}), "Connection lost", strong(ink::danger));
  canvas.write(inside.row(1), fmt::format("Reconnecting, for up to {} s more", left.count()), strong(), Align::center);
  const std::string quit_key = scene.ui.chat ? "Ctrl-C" : label_of(Shortcut::quit, scene);
  canvas.write(inside.row(3), quit_key + " quits", {ink::muted}, Align::center);
}

void draw_footer(Canvas& canvas, Rect area, const Scene& scene) {
  if (scene.ui.chat) {
    draw_chat_editor(canvas, area.row(area.height - 1), *scene.ui.chat);
  } else {
    draw_hints(canvas, area, scene);
  }
}

// With no rows to spare for the chat, it borrows the footer's, and the foot of the boards while we are not playing.
void draw_arena_foot(Canvas& canvas, const ArenaLayout& layout, const Scene& scene) {
  const Rect footer = layout.footer;
  const core::ChatLine* fresh = scene.log.fresh_line(scene.now);
  if (layout.chat.height > 0) {
    draw_chat_log(canvas, layout.chat, scene.log);
  } else if (scene.ui.chat && !scene.log.lines().empty()) {
    draw_chat_log(canvas, footer.rows(footer.height - 1 - chat_lines_while_typing, chat_lines_while_typing), scene.log);
  } else if (fresh && !scene.ui.chat) {
    canvas.fill(footer);
    draw_chat_line(canvas, scene.state.can_act() ? footer : footer.rows(footer.height - 3, 3), *fresh);
    return;
  }
  draw_footer(canvas, footer, scene);
}

}  // namespace

Frame draw_screen(Size size, const Scene& scene) {
  Frame frame{Canvas(size)};
  Canvas& canvas = frame.canvas;
  if (!min_screen_size.fits_in(size)) {
    draw_too_small(canvas);
    return frame;
  }
  const Rect body = canvas.bounds().rows(0, size.height - 1);
  if (scene.page() == Page::lobby) {
    frame.max_scroll = draw_lobby(canvas, body, scene);
    draw_footer(canvas, body.row(body.height).inset(1, 0), scene);
  } else {
    const ArenaLayout layout = draw_arena(canvas, scene);
    if (scene.page() == Page::standings) {
      const Rect area = body.rows(0, body.height - layout.chat.height);
      const std::string status = status_text(scene.state, scene.now, label_of(Shortcut::ready, scene));
      frame.max_scroll = draw_standings(canvas, area, status, scene);
    }
    draw_arena_foot(canvas, layout, scene);
  }
  if (scene.ui.help) draw_help(canvas, scene);
  if (scene.ui.reconnecting_until) draw_reconnecting(canvas, *scene.ui.reconnecting_until, scene);
  return frame;
}

}  // namespace topout::console
