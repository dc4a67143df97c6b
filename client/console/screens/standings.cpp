#include "console/screens/standings.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

constexpr int max_box_width = 110;
constexpr int lines_around_rows = 5;  // The frame, the headings, a gap and the status.
constexpr int margins = 4;
constexpr int link_label_width = 7;

// The viewer is beside the room's page, under whatever path a proxy serves them.
std::string replay_link(std::string_view id, const Scene& scene) {
  const std::string_view room_page = scene.invitation();
  return fmt::format("{}/replay/{}", room_page.substr(0, room_page.rfind("/r/")), id);
}

std::array<Column, 9> columns_for(const wire::Result& result, bool solo) {
  int name_width = 6;
  for (const wire::Standing& each : result.standings) name_width = std::max(name_width, width_of(each.name));
  return {{{"#", result.standings.size() < 10 ? 1 : 3},
           {"Player", std::min(name_width, 12), Align::left},
           {"Time", solo ? 9 : 5},
           {"Pcs/s", 5},
           {solo ? "Score" : "Atk/min", 7},
           {"Lines", 5},
           {"Combo", 5},
           {solo ? "" : "KO", solo ? 1 : 2},
           {" Ending", 0, Align::left}}};
}

TableRow row_for(const wire::Standing& standing, const Scene& scene) {
  const bool solo = scene.room().settings.solo();
  const core::Millis time = core::duration_of(standing.ticks);
  const Style style{.bold = standing.seat == scene.state.me().seat};
  return {
      {std::to_string(standing.place), standing.place == 1 ? strong(ink::notice) : style},
      {standing.name, {.ink = ink::of_team(standing.team), .bold = style.bold}},
      {clock_text(time, solo), style},
      {pieces_a_second(standing.pieces, time), style},
      {solo ? std::to_string(standing.score) : attack_a_minute(standing.attack, time), style},
      {std::to_string(standing.lines), style},
      {std::to_string(standing.best_combo), style},
      {solo ? "" : std::to_string(standing.knockouts), style},
      {standing.ending ? " " + ending_text(*standing.ending, scene.state) : "", {ink::muted}},
  };
}

}  // namespace

int draw_standings(Canvas& canvas, Rect area, std::string_view status, const Scene& scene) {
  const wire::Result& result = *scene.room().result;
  std::vector<TableRow> rows;
  rows.reserve(result.standings.size());
  for (const wire::Standing& standing : result.standings) rows.push_back(row_for(standing, scene));
  const int width = std::min(area.width, max_box_width);
  const std::string link = result.replay ? replay_link(*result.replay, scene) : "";
  const int link_lines = static_cast<int>(wrapped(link, width - margins - link_label_width).size());
  const Size size{width, std::min(static_cast<int>(rows.size()) + link_lines + lines_around_rows, area.height)};
  Rect box = area.centered(size);
  box.y += (area.height - size.height) / 8;  // Clear of the banners on the boards.
  const Rect inside = draw_box(canvas, box, result.headline, strong(ink::notice));

  const Rect last_line = inside.row(inside.height - 1);
  const Rect rest = canvas.write(last_line, status, strong(ink::accent));
  if (result.replay) {
    const Rect lines = inside.rows(inside.height - 1 - link_lines, link_lines);
    canvas.write(lines, "Replay", {ink::muted});
    write_wrapped(canvas, lines.after(link_label_width), link, {});
  }
  const auto own =
      std::ranges::find_if(result.standings, [&](const auto& each) { return each.seat == scene.state.me().seat; });
  if (own != result.standings.end() && rows.size() > 2) {
    canvas.write(rest, fmt::format("Your place: {} of {}", own->place, rows.size()), strong(), Align::right);
  }
  return draw_table(canvas, inside.rows(0, inside.height - 2 - link_lines),
                    columns_for(result, scene.room().settings.solo()), rows, scene.ui.scroll);
}

}  // namespace topout::console
