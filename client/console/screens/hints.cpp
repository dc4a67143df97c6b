#include "console/screens/hints.hpp"

namespace topout::console {
namespace {

constexpr int hint_gap = 2;

std::vector<Rect> flow(const std::vector<Hint>& hints, Rect area) {
  std::vector<Rect> places;
  Rect line = area.row(0);
  for (const Hint& hint : hints) {
    if (hint.width() > line.width) line = area.row(line.y - area.y + 1);
    places.push_back(line.columns(0, hint.width()));
    line = line.after(hint.width() + hint_gap);
  }
  return places;
}

}  // namespace

void draw_hint_list(Canvas& canvas, Rect area, std::vector<Hint> hints) {
  while (hints.size() > 1 && flow(hints, area).back().y >= area.bottom()) hints.erase(hints.end() - 2);
  const std::vector<Rect> places = flow(hints, area);
  const int shift = area.height == 1 ? (area.right() - places.back().right()) / 2 : 0;
  canvas.fill(area);
  for (std::size_t index = 0; index < hints.size(); ++index) {
    const Rect place = places[index].columns(shift, places[index].width);
    canvas.write(canvas.write(place, hints[index].keys, strong(ink::accent)).after(1), hints[index].meaning,
                 {ink::muted});
  }
}

}  // namespace topout::console
