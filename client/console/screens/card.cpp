#include "console/screens/card.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "console/screens/blocks.hpp"
#include "console/screens/well.hpp"
#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

constexpr int side_height = 23;
constexpr int piece_span = 4;
constexpr core::Millis clear_shown_for{2500};

int left_width(const wire::RulesView& rules) { return rules.precise_clock ? 10 : piece_span * full_size; }

int right_width(Sides sides, const wire::RulesView& rules) {
  if (rules.previews == 0) return 0;
  return piece_span * (sides == Sides::slim ? half_size : full_size);
}

// Each piece gets the height of the tallest, so that the previews do not jump about.
int piece_lines(int zoom, const wire::RulesView& rules) {
  int rows = 0;
  for (const char letter : game::kind_letters)
    rows = std::max(rows, core::field_of(*game::kind_of(letter), rules).height());
  return size_at(zoom, 0, std::min(rows, piece_span)).height;
}

void draw_piece(Canvas& canvas, Rect area, const core::Field& piece, int zoom, Look look) {
  const Size size = size_at(zoom, piece);
  if (size.fits_in(area.size())) draw_blocks(canvas, area.centered(size), piece, zoom, look);
}

// Gives the area below.
Rect draw_hold(Canvas& canvas, Rect area, int zoom, const wire::BoardView& board, const Scene& scene) {
  const int lines = piece_lines(zoom, scene.rules());
  canvas.write(area, "HOLD", {ink::muted}, Align::center);
  if (board.hold) {
    const auto fill = board.hold_used ? core::Tile::Fill::grey : core::Tile::Fill::block;
    draw_piece(canvas, area.rows(2, lines), core::field_of(*board.hold, scene.rules(), fill), zoom, scene.look);
  }
  return area.below(lines + 3);
}

void draw_previews(Canvas& canvas, Rect area, int zoom, const wire::BoardView& board, const Scene& scene) {
  canvas.write(area, "NEXT", {ink::muted}, Align::center);
  area = area.below(2);
  if (scene.rules().previews * (piece_lines(zoom, scene.rules()) + 1) - 1 > area.height) zoom = half_size;
  const int lines = piece_lines(zoom, scene.rules());
  for (const char letter : board.next) {
    const auto kind = game::kind_of(letter);
    if (!kind || area.height < lines) break;
    draw_piece(canvas, area.rows(0, lines), core::field_of(*kind, scene.rules()), zoom, scene.look);
    area = area.below(lines + 1);
  }
}

std::vector<std::pair<std::string, std::string>> figures_of(const wire::BoardView& board, const Scene& scene) {
  const wire::Settings& settings = scene.room().settings;
  const bool sprint = settings.solo() && settings.mode == wire::SoloMode::sprint;
  const core::Millis time = scene.state.play_time(board, scene.now);
  std::vector<std::pair<std::string, std::string>> figures{
      {"TIME", clock_text(time, scene.rules().precise_clock)},
      {"SCORE", std::to_string(board.score)},
      {"LINES", sprint ? fmt::format("{}/{}", board.lines, wire::sprint_lines) : std::to_string(board.lines)},
      {"PIECES/S", pieces_a_second(board.pieces, time)},
  };
  if (settings.solo()) {
    figures.emplace_back("LEVEL", std::to_string(board.level));
  } else {
    figures.emplace_back("ATK/MIN", attack_a_minute(board.attack, time));
  }
  return figures;
}

void draw_clear(Canvas& canvas, Rect area, const wire::BoardView& board, const Scene& scene) {
  const auto& clear = board.clear;
  if (!clear || board.over || scene.room().phase != wire::Phase::playing) return;
  if (scene.state.round_time(scene.now) - core::duration_of(clear->tick) > clear_shown_for) return;
  area = write_wrapped(canvas, area, clear->name, strong(ink::notice), Align::right);
  if (clear->attack > 0 && !scene.room().settings.solo()) {
    canvas.write(area, fmt::format("+{}", clear->attack), strong(ink::good), Align::right);
  }
}

void draw_left_side(Canvas& canvas, Rect area, int zoom, const wire::BoardView& board, const Scene& scene) {
  if (scene.rules().actions.contains(game::Action::hold)) area = draw_hold(canvas, area, zoom, board, scene);
  const auto figures = figures_of(board, scene);
  int line = area.height - 2 * static_cast<int>(figures.size());
  draw_clear(canvas, area.rows(0, line), board, scene);
  for (const auto& [label, value] : figures) {
    canvas.write(area.row(line++), label, {ink::muted}, Align::right);
    canvas.write(area.row(line++), value, strong(), Align::right);
  }
}

}  // namespace

Size card_size(CardShape shape, const wire::RulesView& rules) {
  if (shape.sides == Sides::none) return well_size(shape.zoom, rules.width, rules.visible_rows);
  const Size well = well_size(shape.zoom, rules.width, rules.visible_rows + rules.spawn_rows);
  return {left_width(rules) + 1 + well.width + right_width(shape.sides, rules), std::max(well.height, side_height)};
}

void draw_card(Canvas& canvas, Rect area, CardShape shape, const wire::BoardView& board, const Scene& scene) {
  if (shape.sides == Sides::none) {
    draw_well(canvas, area, shape.zoom, board, scene);
    return;
  }
  const wire::RulesView& rules = scene.rules();
  const int piece_zoom = std::min(shape.zoom, full_size);
  const Size well = well_size(shape.zoom, rules.width, rules.visible_rows);
  const Rect well_area = area.columns(left_width(rules) + 1, well.width);
  Rect left = area.columns(0, left_width(rules)).rows(0, area.height - 1);
  if (area.height < well.height) {  // There is no floor to put the name in.
    draw_nameplate(canvas, left.row(0), board, scene);
    left = left.below(2);
  }
  draw_left_side(canvas, left, piece_zoom, board, scene);
  draw_well(canvas, well_area, shape.zoom, board, scene);
  if (rules.previews > 0) {
    const Rect right = area.after(well_area.right() - area.x);
    draw_previews(canvas, right, shape.sides == Sides::slim ? half_size : piece_zoom, board, scene);
  }
}

}  // namespace topout::console
