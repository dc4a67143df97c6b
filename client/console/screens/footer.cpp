#include "console/screens/footer.hpp"

#include <array>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "console/screens/hints.hpp"
#include "console/screens/key_labels.hpp"

namespace topout::console {
namespace {

class HintList {
 public:
  explicit HintList(const Scene& scene) : scene_(scene) {
    const bool about_to_play = scene.room().phase == wire::Phase::countdown && scene.state.own_board() != nullptr;
    const bool playing = about_to_play || scene.state.can_act();
    if (scene.stalled) hints_.push_back({"No word from the server", ""});
    if (scene.ui.ping && scene.state.me().seat) add_ping();  // A spectator has no use for either.
    if (playing) {
      add_for_play();
    } else {
      add_for_menus();
    }
    if (scene.room().settings.chat) add({Shortcut::chat}, "chat");
    if (!playing) add({Shortcut::commands}, "commands");
    add({Shortcut::quit}, "quit");
    add({Shortcut::help}, "help");
  }

  std::vector<Hint> take() { return std::move(hints_); }

 private:
  void add(std::initializer_list<Purpose> purposes, std::string meaning) {
    std::string keys;
    for (const Purpose purpose : purposes) {
      const std::string label = label_of(purpose, scene_);
      keys += keys.empty() || label.empty() ? label : " " + label;
    }
    if (!keys.empty()) hints_.push_back({keys, std::move(meaning)});
  }

  // The figure is padded, or the whole line would jump about with it.
  void add_ping() {
    const auto& misses = scene_.misses;
    hints_.push_back({fmt::format("{:>3} ms", scene_.ping ? std::to_string(scene_.ping->count()) : "-"),
                      misses ? fmt::format("{} {}", *misses, *misses == 1 ? "miss" : "misses") : "thin"});
  }

  void add_for_play() {
    using enum game::Action;
    add({left, right, down}, "move");
    add({cw, ccw}, "turn");
    add({drop}, "drop");
    add({hold}, "hold");
    if (scene_.room().settings.solo()) add_for_solo("pause");
    add({flip}, "flip");
  }

  void add_for_solo(const char* pause_meaning) {
    add({Shortcut::pause}, pause_meaning);
    add({Shortcut::restart}, "restart");
  }

  void add_for_menus() {
    const wire::RoomView& room = scene_.room();
    const wire::PlayerView* own = scene_.state.own_player();
    if (!own) {
      add({Shortcut::play}, "play");
    } else if (scene_.state.in_match()) {
      if (room.paused) add_for_solo("resume");
    } else if (room.settings.solo()) {
      add({Shortcut::ready}, room.result ? "play again" : "start");
    } else {
      const std::string when = scene_.state.between_matches() ? "" : " for the next match";
      add({Shortcut::ready}, (own->ready ? "not ready" : "ready") + when);
      add({Shortcut::watch}, "watch");
    }
    if (room.phase == wire::Phase::waiting && room.result) {
      constexpr std::array next_page{"boards", "lobby", "standings"};
      add({Shortcut::page}, next_page[static_cast<std::size_t>(scene_.page())]);
    }
  }

  const Scene& scene_;
  std::vector<Hint> hints_;
};

}  // namespace

void draw_hints(Canvas& canvas, Rect area, const Scene& scene) { draw_hint_list(canvas, area, HintList(scene).take()); }

}  // namespace topout::console
