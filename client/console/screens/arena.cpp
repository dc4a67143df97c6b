#include "console/screens/arena.hpp"

#include <span>

#include <fmt/core.h>

#include "console/screens/crowd.hpp"
#include "console/screens/well.hpp"
#include "console/screens/wording.hpp"
#include "core/spotlight.hpp"

namespace topout::console {
namespace {

void draw_header(Canvas& canvas, Rect line, const Scene& scene) {
  const wire::RoomView& room = scene.room();
  std::string details = " · " + rules_text(room.rules);
  if (room.settings.first_to > 1 && room.round > 0) {
    details += fmt::format(" · round {}, first to {}", room.round, room.settings.first_to);
  }
  if (room.spectators > 0) details += fmt::format(" · {} watching", room.spectators);
  line = canvas.write(canvas.write(line, room.name, strong()), details, {ink::muted}).after(2);
  if (width_of(scene.invitation()) <= line.width) canvas.write(line, scene.invitation(), {ink::frame}, Align::right);
}

}  // namespace

ArenaLayout draw_arena(Canvas& canvas, const Scene& scene) {
  const ArenaLayout layout = plan_arena({.screen = canvas.bounds().size(),
                                         .boards = static_cast<int>(scene.state.boards().size()),
                                         .playing = scene.state.own_board() != nullptr,
                                         .look = scene.look},
                                        scene.rules());
  const core::Boards boards = layout.crowd ? core::by_interest(scene.state) : core::in_fixed_order(scene.state);
  if (scene.rules().stars) draw_stars(canvas, canvas.bounds().below(layout.header.height), ink::background);
  draw_header(canvas, layout.header.inset(1, 0), scene);
  // Stars among the figures would read as punctuation.
  for (const Slot& slot : layout.slots) canvas.fill(slot.shape.sides == Sides::none ? Rect{} : slot.area);
  for (std::size_t index = 0; index < layout.slots.size(); ++index) {
    draw_card(canvas, layout.slots[index].area, layout.slots[index].shape, *boards[index], scene);
  }
  if (layout.crowd) draw_crowd(canvas, *layout.crowd, std::span(boards).subspan(layout.slots.size()), scene);
  return layout;
}

}  // namespace topout::console
