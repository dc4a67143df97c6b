// One number from seeded rounds of every rule set, which changes only when the game does.
#include <cstdio>
#include <string>

#include "game/round.hpp"
#include "support/stacker.cpp"
#include "wire/engine_view.hpp"
#include "wire/writer.hpp"

namespace topout {
namespace {

constexpr std::uint32_t rounds_a_rule_set = 4;

// FNV-1a, over the engine's wire form.
void mix(std::uint32_t& hash, const game::Engine& engine) {
  wire::Writer writer;
  writer.write(wire::exact_view_of(engine));
  for (const char byte : writer.take()) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16'777'619U;
}

void play_round(std::uint32_t& hash, const game::Rules& rules, std::uint32_t seed) {
  game::Round round({rules, {{}, {.send_percent = 250}, {}}, game::Targeting::random, 0, {seed}});
  game::Random random({seed}, 2);
  for (int turn = 0; turn < 300 && !round.outcome(); ++turn) {
    const game::Slot slot = random.below(round.contenders().size());
    const game::Engine& engine = round.contenders()[slot].engine;
    round.advance_to(round.clock() + random.below(20));
    if (random.chance(10)) round.apply(slot, std::array{static_cast<game::Action>(random.below(game::action_count))});
    round.apply(slot, testing::tidy_move(engine));
    mix(hash, engine);
  }
}

}  // namespace
}  // namespace topout

extern "C" std::uint32_t hash_games() {
  std::uint32_t hash = 2'166'136'261U;
  for (const topout::game::Rules& rules : topout::game::presets()) {
    for (std::uint32_t seed = 0; seed < topout::rounds_a_rule_set; ++seed) topout::play_round(hash, rules, seed);
  }
  return hash;
}

#ifndef __wasm__
int main() { std::puts(std::to_string(hash_games()).c_str()); }
#endif
