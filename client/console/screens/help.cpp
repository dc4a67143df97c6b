#include "console/screens/help.hpp"

#include <string>

#include <fmt/core.h>

#include "console/input/bindings.hpp"
#include "console/input/commands.hpp"
#include "console/screens/widgets.hpp"
#include "console/screens/wording.hpp"

namespace topout::console {
namespace {

// Gives the area below.
Rect explain(Canvas& canvas, Rect area, int keys_width, std::string_view keys, std::string_view meaning) {
  canvas.write(area.columns(0, keys_width), keys, strong(ink::accent));
  canvas.write(area.after(keys_width + 1), meaning);
  return area.below(1);
}

void draw_playing_keys(Canvas& canvas, Rect area, const Scene& scene) {
  for (const Binding& binding : bindings_for(scene.rules())) {
    std::string keys;
    for (const KeyPress press : binding.keys) keys += (keys.empty() ? "" : ", ") + key_name(press, scene.look.unicode);
    area = explain(canvas, area, 17, keys, binding.meaning);
  }
}

void draw_room_keys(Canvas& canvas, Rect area, const Scene& scene) {
  const auto add = [&](std::string_view keys, std::string_view meaning) {
    area = explain(canvas, area, 6, keys, meaning);
  };
  if (scene.room().settings.solo()) {
    add("Enter", "start");
    add("Esc", "pause or resume");
    add("R", "restart");
  } else {
    add("Enter", "ready or not ready");
  }
  add("P, W", "play or watch");
  add("Tab", "standings, boards, lobby");
  add("T", "chat");
  add("/", "commands and host controls");
  add("Ctrl-L", "redraw");
  add("Q", "quit");
}

}  // namespace

void draw_help(Canvas& canvas, const Scene& scene) {
  const Rect box = canvas.bounds().centered({80, 23});
  const Rect inside = draw_box(canvas, box, "Help", strong()).below(1);
  draw_playing_keys(canvas, inside.columns(0, 38), scene);
  draw_room_keys(canvas, inside.after(41), scene);

  std::string names;
  for (const Command& command : commands()) names += fmt::format("/{} ", command.name);
  const Rect rest = write_wrapped(canvas, inside.below(12), names, {ink::accent}).below(1);
  write_wrapped(canvas, rest,
                "Clear rows to send garbage. The red bar in your left wall is garbage on its way: attack to cancel it. "
                "A terminal repeats only the last key pressed, so a turn ends a held slide.",
                {ink::muted});
  canvas.write(box.row(box.height - 1).inset(2, 0), " Any key closes this ", {ink::muted}, Align::right);
}

}  // namespace topout::console
