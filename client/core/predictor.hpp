#pragma once

#include <deque>
#include <optional>

#include "game/engine.hpp"
#include "wire/client_messages.hpp"
#include "wire/server_messages.hpp"

namespace topout::core {

// Our own board during one round: the server's last word on it, with every input that it has not yet acknowledged
// played on top. It decides nothing; when the server disagrees, that is a miss, and the server is right.
class Predictor {
 public:
  Predictor(game::Rules rules, game::Mode mode) : rules_(std::move(rules)), mode_(mode) {}
  // The engines point at our rules.
  Predictor(const Predictor&) = delete;
  Predictor& operator=(const Predictor&) = delete;

  // Starts again from the server's state. Gives true if the board that we showed for it was wrong.
  bool confirm(const wire::EngineUpdate& update);

  // Null until the server's first state. The rest of the class needs it.
  const game::Engine* engine() const { return engine_ ? &*engine_ : nullptr; }

  struct Passage {
    bool changed = false;
    bool locked = false;
  };
  // Never goes back.
  Passage advance_to(game::Tick tick);
  // For when the server's clock has slipped.
  void step_back_to(game::Tick tick);

  // Gives false if the action did nothing.
  bool apply(game::Action action);
  // Notes the input that holds what has just been done. It replaces an earlier one with the same `seq`.
  void record(const wire::Input& input);

  wire::BoardView drawn_over(wire::BoardView reported) const;

 private:
  struct Pending {
    wire::Input input;
    game::Engine shown;  // What the player saw after it.
  };

  void replay();
  bool run_to(game::Tick tick);
  bool note(const std::optional<game::Lock>& lock);

  game::Rules rules_;
  game::Mode mode_;
  wire::EngineView told_;
  std::optional<game::Engine> confirmed_;
  std::deque<Pending> pending_;
  std::optional<game::Engine> engine_;
  game::Tick reached_ = 0;
  std::optional<game::Lock> unconfirmed_feat_;
};

}  // namespace topout::core
