// Prints the replay of a round between bots that lasts so long, or until a replay can hold no more.
// Usage: bench_replay PLAYERS MINUTES SEED

#include <cstdio>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "bot/path.hpp"
#include "bot/search.hpp"
#include "files/replay.hpp"
#include "guarded.hpp"

namespace topout::bench {
namespace {

constexpr game::Tick ticks_an_action = 6;
constexpr int bot_level = 4;
constexpr std::size_t most_log_items = game::RoundLog::max_items - 1000;

// The last is first.
std::vector<game::Action> plan_for(const game::Engine& engine, std::uint64_t seed) {
  const std::optional<bot::Move> move = bot::choose(engine, bot_level, seed);
  const auto actions = bot::actions_for(engine, move.value()).value();
  return {actions.rbegin(), actions.rend()};
}

void print_replay(std::size_t players, game::Tick ticks, std::uint32_t seed) {
  // Slow gravity and light garbage let everybody last.
  game::Round round({.rules = {.row_ms = {2000}},
                     .entrants = std::vector<game::Entrant>(players, {.send_percent = 25}),
                     .seed = {seed}});
  std::vector<std::vector<game::Action>> plans(players);
  while (!round.outcome() && round.clock() < ticks && round.log().size() < most_log_items) {
    for (auto slot = static_cast<game::Slot>(round.clock() % ticks_an_action); slot < players;
         slot += ticks_an_action) {
      const game::Engine& engine = round.contenders()[slot].engine;
      if (engine.over()) continue;
      if (plans[slot].empty()) plans[slot] = plan_for(engine, slot);
      round.apply(slot, {&plans[slot].back(), 1});
      plans[slot].pop_back();
    }
    round.advance_to(round.clock() + 1);
  }
  std::vector<game::Slot> everybody(players);
  std::ranges::iota(everybody, 0);
  round.forfeit(everybody);

  files::ReplayFacts facts{.room = "club"};
  for (const game::Slot slot : everybody) facts.players.push_back({"player " + std::to_string(slot)});
  std::fputs(files::write_replay(files::record_replay(round, facts)).c_str(), stdout);
}

}  // namespace
}  // namespace topout::bench

int main(int argc, char** argv) {
  return topout::bench::guarded([&] {
    if (argc != 4) throw std::runtime_error("Usage: bench_replay PLAYERS MINUTES SEED");
    topout::bench::print_replay(std::stoul(argv[1]), std::stoi(argv[2]) * 60 * topout::game::ticks_per_second,
                                static_cast<std::uint32_t>(std::stoul(argv[3])));
    return 0;
  });
}
