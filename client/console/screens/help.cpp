#include "console/screens/help.hpp"

#include <string>
#include <variant>

#include <fmt/format.h>

#include "console/input/commands.hpp"
#include "console/screens/key_labels.hpp"
#include "console/screens/widgets.hpp"

namespace topout::console {
namespace {

constexpr int key_rows = 11;

// Gives the area below.
Rect explain(Canvas& canvas, Rect area, int keys_width, const Binding& binding, const Scene& scene) {
  const std::vector<std::string> labels = labels_of(binding.purpose, scene);
  if (labels.empty()) return area;
  canvas.write(area.columns(0, keys_width), fmt::format("{}", fmt::join(labels, ", ")), strong(ink::accent));
  canvas.write(area.after(keys_width + 1), binding.meaning);
  return area.below(1);
}

void draw_keys(Canvas& canvas, Rect area, const Scene& scene) {
  Rect actions = area.columns(0, 38);
  Rect shortcuts = area.after(39);
  for (const Binding& binding : scene.ui.keymap.bindings()) {
    if (std::holds_alternative<game::Action>(binding.purpose)) {
      actions = explain(canvas, actions, 17, binding, scene);
    } else {
      shortcuts = explain(canvas, shortcuts, 10, binding, scene);
    }
  }
}

const char* note_on_held_keys(const Scene& scene) {
  if (scene.ui.hears_releases) return "This terminal reports key releases, so a held slide goes on through a turn.";
  return "This terminal does not report key releases (kitty and foot do), so a turn ends a held slide: use the keys "
         "that go to the wall.";
}

}  // namespace

void draw_help(Canvas& canvas, const Scene& scene) {
  const Rect box = canvas.bounds().centered({80, 24});
  Rect rest = draw_box(canvas, box, "Help", strong());
  draw_keys(canvas, rest, scene);

  std::string names;
  for (const Command& command : commands()) names += fmt::format("/{} ", command.name);
  rest = write_wrapped(canvas, rest.below(key_rows + 1), names, {ink::accent}).below(1);
  rest = write_wrapped(
      canvas, rest,
      "Clear rows to send garbage. The red bar in your left wall is garbage on its way: attack to cancel it.",
      {ink::muted});
  rest = write_wrapped(canvas, rest.below(1), note_on_held_keys(scene), {ink::muted}).below(1);
  rest = canvas.write(rest, "topout config", strong());
  canvas.write(rest, " sets keys, key repeat and patterns for colour blindness.", {ink::muted});
  canvas.write(box.row(box.height - 1).inset(2, 0), " Any key closes this ", {ink::muted}, Align::right);
}

}  // namespace topout::console
