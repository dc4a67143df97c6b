#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/engine.hpp"

namespace topout::testing {

// An engine with these rows, top first, that has been dealt these pieces.
inline game::Engine engine_with(const game::Rules& rules, const std::vector<std::string>& rows, std::string_view queue,
                                game::Mode mode = {}) {
  game::Engine engine(rules, mode, {game::Board::from_rows(rules.width, rules.height, rows).value()});
  for (const char letter : queue) engine.deal({game::kind_of(letter).value()});
  return engine;
}

// Applies the actions and, if they do not lock the piece, waits until time does.
inline game::Lock lock_by(game::Engine& engine, const std::vector<game::Action>& actions) {
  std::optional<game::Lock> lock;
  for (const game::Action action : actions) lock = engine.apply(action);
  return lock ? *lock : engine.advance_to(game::never - 1).value();
}

}  // namespace topout::testing
