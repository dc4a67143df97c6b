#pragma once

#include "game/round.hpp"

namespace topout::testing {

// Zero while garbage is conserved.
inline std::int64_t rows_unaccounted_for(const game::Round& round) {
  const game::Ledger& ledger = round.ledger();
  std::int64_t rows = ledger.handicapped - ledger.cancelled - ledger.risen - ledger.discarded;
  for (const game::Contender& contender : round.contenders()) {
    rows += contender.engine.state().totals.attack - contender.engine.incoming();
  }
  return rows;
}

}  // namespace topout::testing
