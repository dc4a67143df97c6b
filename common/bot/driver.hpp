#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bot/level.hpp"
#include "bot/move.hpp"
#include "game/engine.hpp"

namespace topout::bot {

// Names one request for a move.
using Ticket = std::uint64_t;

// What a driver wants of its caller. It never asks and acts in one step.
struct Orders {
  std::optional<Ticket> ask;          // Have a move chosen from a copy of the engine as it is, and answer with this.
  std::vector<game::Action> actions;  // Apply these now. Only the last can lock the piece.
  game::Tick wake = game::never;      // Step again at this tick, a later one; `never` once the game is over.
};

// Plays moves out in time, whoever chooses them. A piece's actions are spread evenly over the pace's time, and come
// sooner only where gravity would otherwise put the move out of reach.
class Driver {
 public:
  explicit Driver(Pace pace) : pace_(pace) {}

  // Call at each `wake` and after each answer, with the engine advanced to `now`. Other calls do no harm.
  Orders step(const game::Engine& engine, game::Tick now);

  // Only the latest ticket counts, and only once. No move, or one that was never within reach, drops the piece.
  void answer(Ticket ticket, const std::optional<Move>& move);

  // For a new round. Answers to the old round's tickets stay stale.
  void restart();

 private:
  Orders ask(const game::Engine& engine);
  Orders play(game::Engine engine);
  std::optional<game::Tick> wait_until(game::Tick due, const game::Engine& engine) const;

  Pace pace_;
  Ticket ticket_ = 0;
  bool awaiting_answer_ = false;
  std::optional<int> piece_number_;  // How many had locked before the piece that the rest is about.
  game::Piece asked_about_;
  std::optional<Move> move_;
  game::Tick last_action_ = 0;
  game::Tick deadline_ = 0;
};

}  // namespace topout::bot
