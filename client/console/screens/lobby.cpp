#include "console/screens/lobby.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "console/screens/blocks.hpp"
#include "console/screens/chat.hpp"
#include "console/screens/key_labels.hpp"
#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

constexpr Size max_lobby_size{104, 35};
constexpr int settings_width = 28;
constexpr int min_box_height = 10;
constexpr int lines_below_boxes = 7;

// Gives the area below.
Rect draw_title(Canvas& canvas, Rect area, const Scene& scene) {
  const core::Field logo = lettering("TOPOUT");
  const int zoom = area.height >= 30 && area.width >= 100 ? full_size : half_size;
  const Size size = size_at(zoom, logo);
  const Rect place{area.x + 1, area.y, size.width, size.height};
  if (scene.look.unicode || zoom == full_size) {
    draw_blocks(canvas, place, logo, zoom, scene.look);
  } else {
    canvas.write(place.row(1), "T O P O U T", strong(ink::notice), Align::center);
  }
  const Rect beside = area.after(size.width + 5).below(size.height - 2);
  const Rect rest = canvas.write(canvas.write(beside, "Room ", {ink::muted}), scene.room().name, strong());
  if (scene.room().spectators > 0)
    canvas.write(rest, fmt::format(" · {} watching", scene.room().spectators), {ink::muted});
  canvas.write(beside.below(1), status_text(scene.state, scene.now, label_of(Shortcut::ready, scene)),
               strong(ink::accent));
  return area.below(size.height + 1);
}

std::string notes_on(const wire::PlayerView& player, const Scene& scene) {
  std::vector<std::string> notes;
  if (player.seat == scene.room().host) notes.emplace_back("host");
  if (player.bot) notes.emplace_back("bot");
  if (player.team > 0) notes.push_back(fmt::format("team {}", player.team));
  if (player.send_percent != 100 || player.receive_percent != 100) {
    notes.push_back(fmt::format("{}/{}%", player.send_percent, player.receive_percent));
  }
  if (player.muted) notes.emplace_back("muted");
  if (player.wins > 0) notes.push_back(fmt::format("★{}", player.wins));
  return fmt::format("{}", fmt::join(notes, " "));
}

Entry readiness_of(const wire::PlayerView& player) {
  if (!player.connected) return {"away", {ink::danger}};
  return player.ready ? Entry{"ready", strong(ink::good)} : Entry{"-", {ink::muted}};
}

int draw_players(Canvas& canvas, Rect area, const Scene& scene) {
  const auto& players = scene.room().players;
  std::vector<TableRow> rows;
  int name_width = 12;
  for (const wire::PlayerView& player : players) {
    const bool own = player.seat == scene.state.me().seat;
    const TableRow row{{own ? "▸" : "", {ink::accent}},
                       {player.name, {.ink = ink::of_team(player.team), .bold = own}},
                       readiness_of(player),
                       {notes_on(player, scene), {ink::muted}}};
    rows.insert(own ? rows.begin() : rows.end(), row);
    name_width = std::max(name_width, width_of(player.name));
  }
  const Rect inside = draw_box(canvas, area, fmt::format("Players {}/{}", players.size(), scene.room().settings.seats));
  const std::array<Column, 4> columns{{{"", 1},
                                       {"Name", std::min(name_width, inside.width - 29), Align::left},
                                       {"Ready", 6, Align::left},
                                       {"", 0, Align::left}}};
  return draw_table(canvas, inside, columns, rows, scene.ui.scroll);
}

std::vector<std::pair<std::string, std::string>> settings_of(const wire::RoomView& room) {
  const wire::Settings& settings = room.settings;
  const auto on_off = [](bool on) { return on ? "on" : "off"; };
  std::vector<std::pair<std::string, std::string>> lines{
      {"rules", rules_text(room.rules)}, {"field", fmt::format("{}x{}", room.rules.width, room.rules.visible_rows)}};
  if (settings.solo()) {
    lines.emplace_back("mode", wire::name_of(settings.mode));
  } else {
    lines.emplace_back("first-to", std::to_string(settings.first_to));
    lines.emplace_back("teams", settings.teams == 0 ? "none" : std::to_string(settings.teams));
    lines.emplace_back("targeting", wire::name_of(settings.targeting));
  }
  if (settings.max_pps > 0) lines.emplace_back("max-pps", std::to_string(settings.max_pps));
  lines.emplace_back("listed", on_off(settings.listed));
  lines.emplace_back("chat", on_off(settings.chat));
  lines.emplace_back("password", room.locked ? "set" : "none");
  return lines;
}

void draw_settings(Canvas& canvas, Rect area, const Scene& scene) {
  Rect inside = draw_box(canvas, area, scene.room().permanent ? "Settings (fixed)" : "Settings");
  for (const auto& [name, value] : settings_of(scene.room())) {
    canvas.write(canvas.write(inside, name, {ink::muted}).after(1), value, {}, Align::right);
    inside = inside.below(1);
  }
  if (scene.state.is_host()) {
    const std::string hint = fmt::format(" {} changes them ", label_of(Shortcut::commands, scene));
    canvas.write(area.row(area.height - 1).inset(1, 0), hint, {ink::muted}, Align::right);
  }
}

// Gives the area below.
Rect draw_invitation(Canvas& canvas, Rect area, const Scene& scene) {
  const auto offer = [&](std::string_view label, std::string_view text) {
    canvas.write(area, label, {ink::muted});
    const int top = write_wrapped(canvas, area.after(7), text, {}).y;
    area = area.below(top - area.y);
  };
  offer("Watch", scene.invitation());
  if (!scene.room().settings.solo()) offer("Play", fmt::format("topout join {}", scene.invitation()));
  return area;
}

}  // namespace

int draw_lobby(Canvas& canvas, Rect area, const Scene& scene) {
  area = area.centered({std::min(area.width, max_lobby_size.width), std::min(area.height, max_lobby_size.height)});
  area = draw_title(canvas, area, scene);
  const int wanted = static_cast<int>(std::max(scene.room().players.size() + 3, settings_of(scene.room()).size() + 2));
  const Rect boxes = area.rows(0, std::max(std::min(wanted, area.height - lines_below_boxes), min_box_height));
  draw_settings(canvas, boxes.after(boxes.width - settings_width), scene);
  const Rect chat = draw_invitation(canvas, area.below(boxes.height).inset(2, 0), scene).inset(-2, 0);
  draw_chat_log(canvas, chat.height > 2 ? draw_box(canvas, chat, "Chat") : chat, scene.log);
  return draw_players(canvas, boxes.columns(0, boxes.width - settings_width), scene);
}

}  // namespace topout::console
