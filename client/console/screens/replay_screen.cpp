#include "console/screens/replay_screen.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "console/screens/arena.hpp"
#include "console/screens/hints.hpp"
#include "console/screens/standings.hpp"
#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

constexpr int hints_beside_timeline = 41;

// Higher where there was more attack, and lit as far as it has been played.
void draw_track(Canvas& canvas, Rect line, const core::ReplayViewer& viewer) {
  constexpr std::u32string_view heights = U"▁▂▃▄▅▆";
  const core::ReplayClock& clock = viewer.clock();
  const auto here = std::int64_t{clock.tick()} * line.width / (clock.length() + 1);
  for (int x = 0; const int percent : viewer.attack_profile(static_cast<std::size_t>(line.width))) {
    const char32_t glyph = heights[(static_cast<std::size_t>(percent) * (heights.size() - 1) + 99) / 100];
    canvas.put(line.x + x, line.y, x == here ? U'█' : glyph, {x <= here ? ink::accent : ink::frame});
    ++x;
  }
}

// The figures are padded, or the track would jump about with them.
void draw_timeline(Canvas& canvas, Rect line, const core::ReplayViewer& viewer) {
  const core::ReplayClock& clock = viewer.clock();
  const std::string length = clock_text(core::duration_of(clock.length()));
  const std::string time = fmt::format("{:>{}}", clock_text(core::duration_of(clock.tick())), length.size());
  const int percent = clock.speed_percent();
  const std::string speed = percent < 100 ? fmt::format("1/{}", 100 / percent) : fmt::format("{}×", percent / 100);
  canvas.fill(line);
  line = canvas.write(line, clock.running() ? " ▸ " : "|| ", strong(clock.running() ? ink::good : ink::notice));
  line = canvas.write(canvas.write(line, time, strong()), "/" + length, {ink::muted});
  line = canvas.write(line, fmt::format(" {:3} ", speed), strong(percent == 100 ? ink::muted : ink::notice));
  if (line.width > 0) draw_track(canvas, line, viewer);
}

std::vector<Hint> replay_hints(const core::ReplayClock& clock, const Scene& scene) {
  const Hint seek{scene.look.unicode ? "← →" : "Arrows", "seek"};
  const Hint quit{"Q", "quit"};
  const Hint help{"?", "help"};
  if (clock.at_end()) {
    return {{"Space", "again"}, {"Tab", scene.page() == Page::standings ? "boards" : "result"}, quit, seek, help};
  }
  return {{"Space", clock.running() ? "pause" : "play "}, seek, {"- +", "speed"}, quit, {", .", "step"}, help};
}

void draw_controls(Canvas& canvas, const ArenaLayout& layout, const Scene& scene, const core::ReplayViewer& viewer) {
  Rect hints = layout.footer;
  Rect timeline = layout.chat.row(layout.chat.height - 1);
  if (hints.height > 1) {
    timeline = hints.row(0);
    hints = hints.below(1);
  } else if (layout.chat.height == 0) {
    timeline = hints.columns(0, hints.width - hints_beside_timeline - 1);
    hints = hints.after(timeline.width + 1);
  }
  draw_timeline(canvas, timeline, viewer);
  draw_hint_list(canvas, hints, replay_hints(viewer.clock(), scene));
}

void draw_replay_help(Canvas& canvas) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> keys{{
      {"Space", "Pause, or play"},
      {"Left, Right", "Five seconds back, or on"},
      {", .", "One tick back, or on"},
      {"- +", "Slower, or faster"},
      {"0-9", "Go to that tenth of the round"},
      {"Home, End", "Go to the start, or the result"},
      {"Tab", "Hide the result, or show it"},
      {"Q, Ctrl-C", "Quit"},
  }};
  Rect inside = draw_box(canvas, canvas.bounds().centered({50, keys.size() + 4}), "Replay keys").below(1);
  for (const auto& [names, meaning] : keys) {
    canvas.write(inside, names, strong(ink::accent));
    canvas.write(inside.after(14), meaning);
    inside = inside.below(1);
  }
}

}  // namespace

Frame draw_replay_screen(Size size, const Scene& scene, const core::ReplayViewer& viewer) {
  if (!min_screen_size.fits_in(size)) return draw_screen(size, scene);  // Which says what size is needed.
  Frame frame{Canvas(size)};
  const ArenaLayout layout = draw_arena(frame.canvas, scene);
  const std::string played = "Played " + date_text(viewer.replay().facts.finished_at);
  if (layout.header.height > 0) frame.canvas.write(layout.header.inset(1, 0), played, {ink::muted}, Align::right);
  if (scene.page() == Page::standings) {
    const Rect area = frame.canvas.bounds().rows(0, size.height - 1 - layout.chat.height);
    frame.max_scroll = draw_standings(frame.canvas, area, played, scene);
  }
  draw_controls(frame.canvas, layout, scene, viewer);
  if (scene.ui.help) draw_replay_help(frame.canvas);
  return frame;
}

}  // namespace topout::console
