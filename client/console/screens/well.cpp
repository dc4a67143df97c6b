#include "console/screens/well.hpp"

#include <algorithm>
#include <chrono>
#include <string>

#include <fmt/core.h>

#include "console/screens/blocks.hpp"
#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

constexpr int min_width_for_marks = 16;

// The lowest `lines` of an area.
Rect foot_of(Rect area, int lines) { return area.below(area.height - std::min(lines, area.height)); }

void draw_backdrop(Canvas& canvas, Rect visible, int zoom, const Scene& scene) {
  canvas.fill(visible, U' ', {ink::grid, ink::well});
  if (scene.rules().stars) {
    draw_stars(canvas, visible, ink::well);
  } else if (zoom > half_size) {
    for (int row = 0; row < scene.rules().visible_rows; ++row) {
      for (int x = visible.x + zoom / 2; x < visible.right(); x += zoom) {
        canvas.put(x, visible.bottom() - 1 - (2 * row + 1) * zoom / 4, U'·', {ink::grid, ink::well});
      }
    }
  }
}

void draw_walls(Canvas& canvas, Rect inside, Rect visible, Style style) {
  for (const int x : {inside.x - 1, inside.right()}) {
    canvas.fill({x, inside.y, 1, inside.height}, U'┊', {ink::grid});
    canvas.fill({x, visible.y, 1, visible.height}, U'│', style);
  }
}

void draw_floor(Canvas& canvas, Rect line, Style style) {
  canvas.fill(line, U'─', style);
  canvas.put(line.x, line.y, U'╰', style);
  canvas.put(line.right() - 1, line.y, U'╯', style);
}

// Where the spawn rows do not fit, the top row shows which columns the piece above it covers.
void mark_hidden_piece(Canvas& canvas, Rect inside, const core::Field& field, int zoom) {
  for (int column = 0; column < inside.width; ++column) {
    const Cell& cell = canvas.at(inside.x + column, inside.y);
    if (field.at({column / zoom, (2 * inside.height - 1) / zoom}).solid()) continue;
    for (int y = 2 * inside.height / zoom; y < field.height(); ++y) {
      const core::Tile tile = field.at({column / zoom, y});
      if (!tile.solid()) continue;
      canvas.put(inside.x + column, inside.y, U'▀', {ink::of_piece(tile.color).block, cell.style.paper});
    }
  }
}

void draw_banner(Canvas& canvas, Rect visible, std::string_view title, Ink ink, std::string_view detail = {}) {
  const int lines = 1 + static_cast<int>(wrapped(detail, visible.width).size());
  const Rect banner = visible.rows(visible.height / 5, std::min(lines, visible.height - visible.height / 5));
  canvas.fill(banner);
  canvas.write(banner, title, strong(ink), Align::center);
  write_wrapped(canvas, banner.below(1), detail, {}, Align::center);
}

void draw_countdown(Canvas& canvas, Rect visible, int zoom, const Scene& scene) {
  const core::Millis wait = scene.state.until_next_phase(scene.now).value_or(core::Millis{});
  const auto seconds = std::clamp<std::int64_t>(std::chrono::ceil<std::chrono::seconds>(wait).count(), 1, 3);
  const core::Field digit = lettering(std::to_string(seconds));
  const Size size = size_at(zoom, digit);
  if (size.fits_in(visible.size())) {
    draw_blocks(canvas, visible.centered(size), digit, zoom, scene.look);
  } else {
    draw_banner(canvas, visible, std::to_string(seconds), ink::notice);
  }
}

void draw_verdict(Canvas& canvas, Rect visible, int zoom, const wire::BoardView& board, const Scene& scene) {
  const auto& result = scene.room().result;
  const wire::PlayerView* player = scene.state.player(board.seat);
  if (board.ending && board.ending->reason == game::Ending::goal) {
    draw_banner(canvas, visible, "FINISHED", ink::good, clock_text(core::duration_of(board.ending->tick), true));
  } else if (result && !scene.room().settings.solo() && std::ranges::contains(result->winners, board.seat)) {
    draw_banner(canvas, visible, "WINNER", ink::notice);
  } else if (board.over) {
    const bool explains = board.ending && zoom > half_size;
    draw_banner(canvas, visible, "OUT", ink::danger, explains ? ending_text(*board.ending, scene.state) : "");
  } else if (scene.room().paused) {
    draw_banner(canvas, visible, "PAUSED", ink::accent);
  } else if (player && !player->connected) {
    draw_banner(canvas, visible, "AWAY", ink::muted);
  } else if (scene.room().phase == wire::Phase::countdown) {
    draw_countdown(canvas, visible, zoom, scene);
  }
}

}  // namespace

Size well_size(int zoom, int columns, int rows) {
  const Size inside = size_at(zoom, columns, rows);
  return {inside.width + 2, inside.height + 1};
}

void draw_well(Canvas& canvas, Rect area, int zoom, const wire::BoardView& board, const Scene& scene) {
  const core::Field field = core::field_of(board, scene.rules());
  const int visible_lines = size_at(zoom, 0, scene.rules().visible_rows).height;
  const bool has_floor = area.height > visible_lines;
  const Rect above_floor = area.inset(1, 0).rows(0, area.height - (has_floor ? 1 : 0));
  const Rect inside = foot_of(above_floor, size_at(zoom, field).height);
  const Rect visible = foot_of(inside, visible_lines);
  const bool alarming = !board.over && core::danger_percent(board, scene.rules()) >= core::alarming_percent;
  const Style frame{alarming ? ink::danger : ink::frame};

  draw_backdrop(canvas, visible, zoom, scene);
  draw_walls(canvas, inside, visible, frame);
  draw_blocks(canvas, inside, field, zoom, scene.look);
  if (!board.over) {
    mark_hidden_piece(canvas, inside, field, zoom);
    const Rect meter = foot_of(inside, size_at(zoom, 0, std::min(board.incoming, game::max_height)).height);
    canvas.fill(meter.columns(-1, 1), U'▌', strong(ink::danger));
  }
  draw_verdict(canvas, visible, zoom, board, scene);
  if (has_floor) {
    draw_floor(canvas, foot_of(area, 1), frame);
    draw_nameplate(canvas, foot_of(area, 1).inset(1, 0), board, scene);
  }
}

void draw_nameplate(Canvas& canvas, Rect line, const wire::BoardView& board, const Scene& scene) {
  const wire::RosterEntry owner = scene.state.owner_of(board.seat);
  const wire::PlayerView* player = scene.state.player(board.seat);
  const wire::BoardView* own = scene.state.own_board();
  const bool is_target = own != nullptr && !own->over && own->target == board.seat && scene.state.boards().size() > 2;

  const bool needs_label = owner.bot && !owner.name.contains("bot");
  const std::string name =
      fmt::format("{}{}{}{}", is_target ? "▸" : "", owner.team > 0 ? fmt::format("{}:", owner.team) : "", owner.name,
                  needs_label ? " (bot)" : "");
  const int marks = line.width < min_width_for_marks ? 1 : scene.room().settings.first_to;
  std::string wins = player && !scene.room().settings.solo() ? wins_text(player->wins, marks) : "";
  if (!wins.empty()) wins.insert(0, " ");

  const int width = std::min(width_of(name + wins), line.width);
  const Rect plate = line.centered({width, 1});
  if (width + 2 <= line.width) canvas.fill(plate.inset(-1, 0));
  const Rect rest = canvas.write(plate.columns(0, std::max(width - width_of(wins), 1)), name,
                                 strong(board.over ? ink::muted : ink::of_team(owner.team)));
  canvas.write({rest.x, rest.y, plate.right() - rest.x, 1}, wins, {ink::notice});
}

void draw_stars(Canvas& canvas, Rect area, Ink paper) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      unsigned noise = static_cast<unsigned>(x + 1000 * y) * 2654435761U;
      noise = ((noise ^ (noise >> 15U)) * 2246822519U) >> 16U;
      if (noise % 29 == 0)
        canvas.put(x, y, noise % 5 == 0 ? U'+' : U'·', {noise % 3 == 0 ? ink::muted : ink::frame, paper});
    }
  }
}

}  // namespace topout::console
