#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "bot/level.hpp"
#include "bot/move.hpp"
#include "game/contender.hpp"
#include "game/random.hpp"

namespace topout::bot {

// Takes no simulated time. What it throws passes out of the duel.
using Chooser = std::function<std::optional<Move>(const game::Engine&)>;

struct Duelist {
  Pace pace;
  Chooser choose;
};

// A level at its own pace.
Duelist built_in(int level, std::uint64_t seed);

struct DuelSetup {
  game::Rules rules;
  game::Seed seed{};
  int max_pps = 0;
  game::Tick max_ticks = 10 * 60 * game::ticks_per_second;
};

struct DuelResult {
  std::optional<game::Slot> winner;  // None for a draw, or if time ran out.
  bool timed_out = false;
  game::Tick ticks = 0;
  std::array<game::Totals, 2> totals;
};

// Plays one round in simulated time. On a tick when both act, the first acts first: swap the seats to be fair.
DuelResult duel(const DuelSetup& setup, const std::array<Duelist, 2>& duelists);

}  // namespace topout::bot
