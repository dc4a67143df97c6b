#include "game/recording.hpp"

namespace topout::game {

bool is_recordable(const Round& round) {
  return round.outcome() && round.log().complete() && round.pieces().size() <= RoundLog::max_items &&
         std::int64_t{round.clock()} * std::ssize(round.contenders()) <= Recording::max_player_ticks;
}

Recording recording_of(const Round& round) {
  Recording recording{round.setup(), round.pieces(), round.log(), round.clock(), round.outcome()->winners};
  for (Slot slot = 0; slot < round.contenders().size(); ++slot) recording.finishes.push_back(finish_of(round, slot));
  return recording;
}

Finish finish_of(const Round& round, Slot slot) {
  const Contender& contender = round.contenders()[slot];
  const EngineState& state = contender.engine.state();
  return {.place = round.outcome()->places[slot],
          .ticks = state.end ? state.end->tick : round.clock(),
          .ending = state.end ? std::optional(state.end->reason) : std::nullopt,
          .pieces = state.totals.pieces,
          .lines = state.totals.lines,
          .attack = state.totals.attack,
          .score = state.totals.score,
          .best_combo = state.totals.best_combo,
          .knockouts = contender.knockouts};
}

}  // namespace topout::game
