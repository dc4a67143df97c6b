#include "console/screens/crowd.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/field.hpp"

namespace topout::console {
namespace {

constexpr int name_column_width = 13;

void draw_gauge(Canvas& canvas, int x, int y, const wire::BoardView& board, const Scene& scene) {
  constexpr std::u32string_view levels = U"▁▂▃▄▅▆▇";
  const int percent = core::danger_percent(board, scene.rules());
  Ink ink = percent < 50 ? ink::good : ink::notice;
  if (percent >= core::alarming_percent) ink = ink::danger;
  if (board.over) {
    canvas.put(x, y, U'×', {ink::frame});
  } else {
    canvas.put(x, y, levels[percent * (levels.size() - 1) / 100], {ink});
  }
}

// Everybody, each always in the same place. Gives the area below.
Rect draw_gauges(Canvas& canvas, Rect area, const Scene& scene) {
  const int count = static_cast<int>(scene.state.boards().size());
  const int stride = count <= area.width / 2 * (area.height / 2) ? 2 : 1;
  const int columns = area.width / stride;
  for (int index = 0; const auto& [seat, board] : scene.state.boards()) {
    if (index / columns < area.height) {
      draw_gauge(canvas, area.x + index % columns * stride, area.y + index / columns, board, scene);
    }
    ++index;
  }
  return area.below((count + columns - 1) / columns + 1);
}

int names_that_fit(Rect area) { return area.width / name_column_width * std::max(area.height, 0); }

void draw_names(Canvas& canvas, Rect area, std::span<const wire::BoardView* const> boards, const Scene& scene) {
  const int columns = area.width / name_column_width;
  const int count = std::min(static_cast<int>(boards.size()), names_that_fit(area));
  for (int index = 0; index < count; ++index) {
    const Rect place = area.row(index / columns).columns(index % columns * name_column_width, name_column_width - 1);
    const wire::RosterEntry owner = scene.state.owner_of(boards[index]->seat);
    draw_gauge(canvas, place.x, place.y, *boards[index], scene);
    canvas.write(place.after(2), owner.name, {boards[index]->over ? ink::frame : ink::of_team(owner.team)});
  }
}

}  // namespace

void draw_crowd(Canvas& canvas, Rect area, std::span<const wire::BoardView* const> boards, const Scene& scene) {
  const auto& everybody = scene.state.boards();
  const auto alive = std::ranges::count_if(everybody, [](const auto& entry) { return !entry.second.over; });
  canvas.fill(area);
  const Rect rest = canvas.write(area, fmt::format("{} of {} left", alive, everybody.size()), strong());
  if (const wire::BoardView* own = scene.state.own_board(); own && own->knockouts > 0) {
    canvas.write(rest, fmt::format(" · {} KO", own->knockouts), strong(ink::good));
  }
  area = area.below(1);
  if (std::ssize(boards) > names_that_fit(area)) area = draw_gauges(canvas, area, scene);
  draw_names(canvas, area, boards, scene);
}

}  // namespace topout::console
