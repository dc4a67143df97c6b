#pragma once

#include <deque>
#include <functional>

#include "room/room.hpp"
#include "support/plain_gallery.hpp"

namespace topout::testing {

// A real room on a made-up clock, with seeds that repeat.
class RoomDriver {
 public:
  explicit RoomDriver(std::uint32_t seed = 0, std::string name = "club", std::optional<wire::Settings> fixed = {},
                      room::Limits limits = {}, bool is_demo = false)
      : room({std::move(name),
              std::move(fixed),
              std::nullopt,
              [seed, drawn = 0U]() mutable { return game::Seed{seed, ++drawn}; },
              limits,
              {.think = [this](room::BotQuestion question) { questions.push_back(std::move(question)); },
               .store = [this](room::FinishedRound round) { unstored.push_back(std::move(round)); }},
              std::make_shared<PlainGallery>(),
              is_demo}) {
    room.open(now);
  }

  // Wakes the room whenever it asks to be, as a worker does.
  void run_until(room::Time time) {
    for (run_errands(); room.next_wake() <= time; run_errands()) {
      now = std::max(now, room.next_wake());
      room.wake(now);
      if (room.next_wake() <= now) throw std::logic_error("The room asks to be woken again at once");
    }
    now = time;
  }
  void pass(room::Ticks span) { run_until(now + span); }

  // As the bots' threads and the store do, but at once.
  void run_errands() {
    for (; runs_errands && !questions.empty(); questions.pop_front()) room.hear(room::think(questions.front()), now);
    for (; runs_errands && !unstored.empty(); unstored.pop_front()) {
      on_store(unstored.front());
      room.hear(room::Receipt{unstored.front().id, "replay" + std::to_string(unstored.front().id)}, now);
    }
  }

  room::Room room;
  room::Time now{std::chrono::hours(1)};
  bool runs_errands = true;
  std::deque<room::BotQuestion> questions;
  std::deque<room::FinishedRound> unstored;
  std::function<void(const room::FinishedRound&)> on_store = [](const room::FinishedRound&) {};
};

}  // namespace topout::testing
