// Replays recorded games on the bare engine, at 20 ticks and 9 actions a piece, and prints its speed in CPU time.
// Usage: bench_engine SEED

#include <algorithm>
#include <array>
#include <ctime>
#include <optional>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/dealer.hpp"
#include "game/engine.hpp"
#include "guarded.hpp"
#include "support/stacker.hpp"

namespace topout::bench {
namespace {

using game::Action;

constexpr int ticks_a_piece = 20;
constexpr int actions_a_piece = 9;
constexpr int pieces_a_game = 200;
// Too many for the branch predictor to learn by heart.
constexpr std::uint32_t games = 500;

struct Step {
  game::Tick tick;
  Action action;
};

struct Game {
  std::vector<game::Deal> deals;
  std::vector<Step> steps;
  std::optional<game::EngineState> end;
};

class Player {
 public:
  Player(const game::Rules& rules, const std::vector<game::Deal>& deals) : engine_(rules), next_deal_(deals.begin()) {
    for (int count = 0; count < game::max_previews; ++count) deal();
  }

  void play(Step step) {
    while (engine_.advance_to(step.tick)) deal();
    if (engine_.apply(step.action)) deal();
  }
  const game::Engine& engine() const { return engine_; }

 private:
  void deal() { engine_.deal(*next_deal_++); }

  game::Engine engine_;
  std::vector<game::Deal>::const_iterator next_deal_;
};

// Each piece is fiddled with, for as long as brings the actions up to their mean, and then placed tidily.
Game record(const game::Rules& rules, const game::Seed& seed) {
  constexpr std::array fiddles = {Action::left, Action::right, Action::cw, Action::ccw, Action::down};
  constexpr int usual_placing_actions = 4;
  game::Dealer dealer(rules, {seed, 0});
  game::Random random(seed, 1);
  dealer.at(pieces_a_game + game::max_previews);
  Game recorded{dealer.drawn()};
  Player player(rules, recorded.deals);

  for (int piece = 0; piece < pieces_a_game && !player.engine().over(); ++piece) {
    game::Tick tick = piece * ticks_a_piece;
    const game::Tick last_tick = tick + ticks_a_piece;
    const auto play = [&](Action action) {
      tick = action == Action::drop ? last_tick : std::min(tick + 2, last_tick);
      player.play(recorded.steps.emplace_back(Step{tick, action}));
    };
    const int actions_before_placing = (piece + 1) * actions_a_piece - usual_placing_actions;
    while (std::ssize(recorded.steps) < actions_before_placing) {
      play(fiddles[random.below(fiddles.size())]);
    }
    std::ranges::for_each(testing::tidy_move(player.engine()), play);
  }
  recorded.end = player.engine().state();
  return recorded;
}

void measure(std::uint32_t seed) {
  const game::Rules rules;
  std::vector<Game> all;
  all.reserve(games);
  for (std::uint32_t number = 0; number < games; ++number) all.push_back(record(rules, {seed, number}));

  double pieces = 0;
  double actions = 0;
  double ticks = 0;
  double lines = 0;
  const std::clock_t start = std::clock();
  while (std::clock() - start < CLOCKS_PER_SEC) {
    for (const Game& recorded : all) {
      Player player(rules, recorded.deals);
      for (const Step step : recorded.steps) player.play(step);
      if (player.engine().state() != recorded.end) throw std::runtime_error("A replay strayed from its game.");
      pieces += recorded.end->totals.pieces;
      actions += static_cast<double>(recorded.steps.size());
      ticks += recorded.end->tick;
      lines += recorded.end->totals.lines;
    }
  }
  const double microseconds = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::println(R"({{"millionsASecond":{},"actionsAPiece":{},"ticksAPiece":{},"linesAPiece":{}}})",
               pieces / microseconds, actions / pieces, ticks / pieces, lines / pieces);
}

}  // namespace
}  // namespace topout::bench

int main(int argc, char** argv) {
  return topout::bench::guarded([&] {
    if (argc != 2) throw std::runtime_error("Usage: bench_engine SEED");
    topout::bench::measure(static_cast<std::uint32_t>(std::stoul(argv[1])));
    return 0;
  });
}
