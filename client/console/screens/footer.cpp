#include "console/screens/footer.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "console/input/bindings.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

struct Hint {
  std::string keys;
  std::string meaning;

  int width() const { return width_of(keys) + 1 + width_of(meaning); }
};

constexpr int hint_gap = 2;

std::vector<Hint> playing_hints(const Scene& scene) {
  const std::vector<Binding> bindings = bindings_for(scene.rules());
  std::vector<Hint> hints;
  const auto add = [&](std::initializer_list<game::Action> actions, const char* meaning) {
    std::string keys;
    for (const Binding& binding : bindings) {
      if (std::ranges::find(actions, binding.action) == actions.end()) continue;
      keys += (keys.empty() ? "" : " ") + key_name(binding.keys.front(), scene.look.unicode);
    }
    if (!keys.empty()) hints.push_back({keys, meaning});
  };
  using enum game::Action;
  add({left, right, down}, "move");
  add({cw, ccw}, "turn");
  add({drop}, "drop");
  add({hold}, "hold");
  if (scene.room().settings.solo()) {
    hints.push_back({"Esc", "pause"});
    hints.push_back({"R", "restart"});
  }
  add({flip}, "flip");
  return hints;
}

std::vector<Hint> menu_hints(const Scene& scene) {
  const wire::PlayerView* own = scene.state.own_player();
  std::vector<Hint> hints;
  if (!own) {
    hints.push_back({"P", "play"});
  } else if (scene.state.in_match()) {
    if (scene.room().paused) hints = {{"Esc", "resume"}, {"R", "restart"}};
  } else if (scene.room().settings.solo()) {
    hints.push_back({"Enter", scene.room().result ? "play again" : "start"});
  } else {
    const std::string when = scene.state.between_matches() ? "" : " for the next match";
    hints = {{"Enter", (own->ready ? "not ready" : "ready") + when}, {"W", "watch"}};
  }
  if (scene.room().phase == wire::Phase::waiting && scene.room().result) {
    constexpr std::array next_page{"boards", "lobby", "standings"};
    hints.push_back({"Tab", next_page[static_cast<std::size_t>(scene.page())]});
  }
  return hints;
}

std::vector<Hint> hints_for(const Scene& scene) {
  const bool about_to_play = scene.room().phase == wire::Phase::countdown && scene.state.own_board() != nullptr;
  const bool playing = about_to_play || scene.state.can_act();
  std::vector<Hint> hints = playing ? playing_hints(scene) : menu_hints(scene);
  if (scene.room().settings.chat) hints.push_back({"T", "chat"});
  if (!playing) hints.push_back({"/", scene.state.is_host() ? "settings" : "commands"});
  hints.push_back({"Q", "quit"});
  hints.push_back({"?", "help"});
  return hints;
}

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

void draw_hints(Canvas& canvas, Rect area, const Scene& scene) {
  std::vector<Hint> hints = hints_for(scene);
  // Help stays, as it leads to all the rest.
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
