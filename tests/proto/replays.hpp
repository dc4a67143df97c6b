#pragma once

#include <cstdint>
#include <string>

#include "common/random_round.hpp"
#include "files/replay.hpp"

namespace topout::testing {

inline files::Replay replay_of(const game::Round& round) {
  files::ReplayFacts facts{"club", 1'800'000'000};
  for (const game::Entrant& entrant : round.setup().entrants) {
    const std::size_t slot = facts.players.size();
    facts.players.push_back({std::array{"ada", "bob", "cyd", "dee", "eve"}[slot], entrant.team, slot == 1});
  }
  return files::record_replay(round, facts);
}

// Random play, and then none until the round ends.
inline files::Replay random_replay(const game::RoundSetup& setup, std::uint32_t seed) {
  game::Round round(setup);
  play_randomly(round, seed);
  round.advance_to(game::never / 2);
  return replay_of(round);
}

// Has some of everything that a replay can hold.
inline const files::Replay& sample_replay() {
  static const files::Replay replay = [] {
    game::RoundSetup setup{
        .entrants = {{.allowance = 15}, {.send_percent = 200}, {}}, .targeting = game::Targeting::random, .seed = {7}};
    setup.rules.clear_attack = {1, 2, 3, 4};
    return random_replay(setup, 7);
  }();
  return replay;
}

}  // namespace topout::testing
