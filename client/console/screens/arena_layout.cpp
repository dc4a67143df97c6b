#include "console/screens/arena_layout.hpp"

#include <algorithm>
#include <utility>

#include "console/screens/blocks.hpp"

namespace topout::console {
namespace {

constexpr int card_gap = 2;
constexpr int min_spawn_rows = 2;
constexpr int liked_columns = 4;
constexpr int max_chat_lines = 5;
constexpr int min_crowd_lines = 7;
constexpr int max_crowd_lines = 12;
constexpr int min_sidebar_width = 24;
constexpr int max_sidebar_width = 40;
constexpr int sidebar_footer_lines = 4;

int divide_up(int count, int per) { return (count + per - 1) / per; }

// Tries arrangements from the roomiest down. Each starts at the top left; `center` then moves it.
class Planner {
 public:
  Planner(const ArenaNeeds& needs, const wire::RulesView& rules)
      : needs_(needs), rules_(rules), area_{0, 0, needs.screen.width, needs.screen.height - 1} {}

  ArenaLayout plan() const {
    if (auto layout = edge_to_edge()) return *layout;
    std::optional<ArenaLayout> layout = side_by_side();
    if (!layout) layout = needs_.playing ? own_and_grid() : grid_alone();
    return center(layout ? *layout : leaders_and_crowd());
  }

 private:
  // A card that is a little too high does without its topmost spawn rows.
  Size size_of(CardShape shape) const {
    const Size whole = card_size(shape, rules_);
    const int optional_rows = shape.sides == Sides::none ? 0 : std::max(rules_.spawn_rows - min_spawn_rows, 0);
    return {whole.width, std::clamp(area_.height, whole.height - optional_rows * shape.zoom / 2, whole.height)};
  }

  // From the largest down to `least`. A tile a row and a half high needs a colour for each half of a cell,
  // which leaves no room for a pattern.
  std::vector<int> zooms(int least, int most = max_zoom) const {
    std::vector<int> usable;
    for (int zoom = most; zoom >= least; --zoom) {
      if (zoom != 3 || (needs_.look.paints_pixels() && !needs_.look.patterns)) usable.push_back(zoom);
    }
    return usable;
  }

  int least_own_zoom() const { return size_of({full_size}).fits_in(area_.size()) ? full_size : half_size; }

  Slot slot_at(int x, CardShape shape) const { return {{x, 0, size_of(shape).width, size_of(shape).height}, shape}; }

  // Wells in a row share their walls if they must.
  int columns_in(Rect area, int zoom) const { return (area.width - 1) / (size_of({zoom, Sides::none}).width - 1); }

  int capacity(Rect area, int zoom) const {
    return std::max(columns_in(area, zoom), 0) * std::max(area.height / size_of({zoom, Sides::none}).height, 0);
  }

  // Adds up to `count` wells, and gives the area below them.
  Rect add_grid(ArenaLayout& layout, Rect area, int zoom, int count) const {
    count = std::min(count, capacity(area, zoom));
    if (count <= 0) return area;
    const Size size = size_of({zoom, Sides::none});
    const int liked_rows = std::min(divide_up(count, liked_columns), area.height / size.height);
    const int rows = std::max(divide_up(count, columns_in(area, zoom)), liked_rows);
    const int columns = divide_up(count, rows);
    const int across = std::min(size.width + card_gap, (area.width - size.width) / std::max(columns - 1, 1));
    const int down = size.height + (rows * (size.height + 1) - 1 <= area.height ? 1 : 0);
    for (int index = 0; index < count; ++index) {
      const Rect place{area.x + index % columns * across, area.y + index / columns * down, size.width, size.height};
      layout.slots.push_back({place, {zoom, Sides::none}});
    }
    return area.below((rows - 1) * down + size.height);
  }

  // Gives the boards that have no slot yet a well each, or as many as leave room for a summary of the rest.
  void add_others(ArenaLayout& layout, Rect area) const {
    const auto remaining = [&] { return needs_.boards - static_cast<int>(layout.slots.size()); };
    if (remaining() <= capacity(area, half_size)) {
      add_grid(layout, area, half_size, remaining());
      return;
    }
    const int bottom = area.bottom();
    area.height -= min_crowd_lines;
    if (area.height >= size_of({full_size, Sides::none}).height + size_of({half_size, Sides::none}).height) {
      area = add_grid(layout, area, full_size, columns_in(area, full_size) - 1);
    }
    area = add_grid(layout, area, half_size, remaining());
    if (remaining() > 0)
      layout.crowd = Rect{area.x, area.y + 1, area.width, std::min(bottom - area.y - 1, max_crowd_lines)};
  }

  // A field that is full size only if it has every row of the screen. All else moves to a bar at its side.
  std::optional<ArenaLayout> edge_to_edge() const {
    const Size card = size_of({full_size});
    const int sidebar_width = std::min(area_.width - card.width - 1, max_sidebar_width);
    if ((!needs_.playing && needs_.boards > 1) || card.height <= area_.height ||
        rules_.visible_rows > needs_.screen.height || sidebar_width < min_sidebar_width) {
      return std::nullopt;
    }
    const Rect whole = Rect{0, 0, area_.width, needs_.screen.height}.centered(
        {card.width + 1 + sidebar_width, std::min(card.height, needs_.screen.height)});
    const Rect sidebar = whole.after(card.width + 1);
    ArenaLayout layout{.slots = {{whole.columns(0, card.width), {full_size}}},
                       .footer = sidebar.below(sidebar.height - sidebar_footer_lines)};
    add_others(layout, sidebar.rows(0, sidebar.height - sidebar_footer_lines - 1));
    return layout;
  }

  std::optional<ArenaLayout> side_by_side() const {
    const bool may_shrink = !needs_.playing && needs_.boards <= 2;
    for (const int zoom : zooms(may_shrink ? half_size : least_own_zoom())) {
      const int stride = size_of({zoom}).width + card_gap;
      if (!Size{needs_.boards * stride - card_gap, size_of({zoom}).height}.fits_in(area_.size())) continue;
      ArenaLayout layout;
      for (int index = 0; index < needs_.boards; ++index) layout.slots.push_back(slot_at(index * stride, {zoom}));
      return layout;
    }
    return std::nullopt;
  }

  std::optional<ArenaLayout> own_and_grid() const {
    for (const int own_zoom : zooms(least_own_zoom())) {
      for (const auto& [sides, gap] : {std::pair{Sides::full, 1}, {Sides::slim, 0}}) {
        const Slot own = slot_at(0, {own_zoom, sides});
        const Rect rest = area_.after(own.area.width + gap);
        for (const int zoom : zooms(half_size, own_zoom)) {
          if (own.area.height > area_.height || capacity(rest, zoom) < needs_.boards - 1) continue;
          ArenaLayout layout{.slots = {own}};
          const int spare = own.area.height - add_grid(layout, rest, zoom, needs_.boards - 1).y;
          // The lowest floors line up.
          for (Slot& slot : layout.slots) slot.area.y += std::max(slot.shape == own.shape ? -spare : spare, 0);
          return layout;
        }
      }
    }
    return std::nullopt;
  }

  std::optional<ArenaLayout> grid_alone() const {
    for (const int zoom : zooms(half_size)) {
      if (capacity(area_, zoom) < needs_.boards) continue;
      ArenaLayout layout;
      add_grid(layout, area_, zoom, needs_.boards);
      return layout;
    }
    return std::nullopt;
  }

  ArenaLayout leaders_and_crowd() const {
    const std::vector<int> usable = zooms(least_own_zoom());
    const auto modest = std::ranges::find_if(
        usable, [&](int zoom) { return size_of({zoom}).fits_in({area_.width / 3, area_.height}); });
    ArenaLayout layout{.slots = {slot_at(0, {modest == usable.end() ? usable.back() : *modest})}};
    add_others(layout, area_.after(layout.slots.front().area.width + 1));
    return layout;
  }

  ArenaLayout center(ArenaLayout layout) const {
    std::vector<Rect*> parts;
    parts.reserve(layout.slots.size() + 1);
    for (Slot& slot : layout.slots) parts.push_back(&slot.area);
    if (layout.crowd) parts.push_back(&*layout.crowd);
    Size used;
    for (const Rect* part : parts) used = {std::max(used.width, part->right()), std::max(used.height, part->bottom())};

    const int spare = area_.height - used.height;
    layout.header = area_.rows(0, std::min(spare, 1));
    const int chat_lines = std::clamp(spare - 3, 0, max_chat_lines);
    layout.chat = area_.below(area_.height - chat_lines).inset(1, 0);
    layout.footer = area_.row(area_.height).inset(1, 0);
    const Rect place = area_.rows(0, area_.height - chat_lines).below(layout.header.height).centered(used);
    for (Rect* part : parts) *part = {part->x + place.x, part->y + place.y, part->width, part->height};
    return layout;
  }

  const ArenaNeeds& needs_;
  const wire::RulesView& rules_;
  Rect area_;  // All but the footer.
};

}  // namespace

ArenaLayout plan_arena(const ArenaNeeds& needs, const wire::RulesView& rules) { return Planner(needs, rules).plan(); }

}  // namespace topout::console
