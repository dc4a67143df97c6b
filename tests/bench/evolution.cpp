#include "evolution.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <random>
#include <vector>

#include "bot/path.hpp"
#include "bot/search.hpp"
#include "game/dealer.hpp"

namespace topout::tuning {
namespace {

using enum bot::Term;
constexpr std::array evolved_terms = {
    height,   garbage_due, cells, holes, hole_runs,  holed_rows,        holed_row_transitions,
    cover,    overhangs,   bumps, pits,  unevenness, cover_of_top_hole, flat_slot,
    deep_slot};
constexpr std::uint32_t generations = 24;
constexpr std::size_t population = 60;
constexpr std::size_t elite = 10;
constexpr std::uint32_t games = 6;

using Genes = std::array<double, evolved_terms.size()>;

struct Candidate {
  Genes genes{};
  int pieces = 0;
};

// A table's gene is the step from each of its columns to the next.
bot::Weights weights_of(const Genes& genes) {
  bot::Weights weights{};
  for (std::size_t gene = 0; gene < genes.size(); ++gene) {
    const auto term = static_cast<std::size_t>(evolved_terms[gene]);
    const bot::TermShape shape = bot::term_shapes[term];
    for (int entry = 0; entry < shape.columns * shape.rows; ++entry) {
      weights.begin()[bot::term_starts[term] + entry] =
          static_cast<std::int16_t>(std::lround(genes[gene] * (entry % shape.columns + 1)));
    }
  }
  return weights;
}

// With no bag, and garbage that comes ever more often, so that every game ends.
int pieces_survived(const bot::Weights& weights, std::uint32_t seed) {
  const game::Rules rules{.dealing = game::Dealing::uniform, .previews = 0};
  game::Dealer dealer(rules, game::Random({seed}, 0));
  game::Random random({seed}, 1);
  game::Engine engine(rules);
  for (int pieces = 0;; ++pieces) {
    engine.deal(dealer.at(static_cast<std::size_t>(pieces)));
    if (engine.over()) return pieces;
    if (random.below(3000) < pieces) engine.queue_garbage({1 + random.below(2), random.below(rules.width)});
    const auto actions = bot::actions_for(engine, bot::choose(engine, {.holds = false}, weights, 0).value()).value();
    for (const game::Action action : actions) engine.apply(action);
  }
}

}  // namespace

bot::Weights evolve_survivor() {
  std::mt19937_64 generator;  // NOLINT(bugprone-random-generator-seed): tuning must give the same weights each time.
  Genes mean{};
  Genes spread{};
  spread.fill(100);
  for (std::uint32_t generation = 0; generation < generations; ++generation) {
    std::vector<Candidate> candidates(population);
    for (Candidate& candidate : candidates) {
      std::ranges::transform(mean, spread, candidate.genes.begin(), [&](double middle, double deviation) {
        return std::normal_distribution(middle, deviation)(generator);
      });
      const bot::Weights weights = weights_of(candidate.genes);
      for (std::uint32_t game = 0; game < games; ++game)
        candidate.pieces += pieces_survived(weights, generation * games + game);
    }
    std::ranges::sort(candidates, std::greater{}, &Candidate::pieces);
    candidates.resize(elite);

    // Noise that fades keeps the spread from closing before the mean has arrived.
    const double noise = 400.0 / (generation + 1);
    for (std::size_t gene = 0; gene < mean.size(); ++gene) {
      double sum = 0;
      double squares = 0;
      for (const Candidate& candidate : candidates) {
        sum += candidate.genes[gene];
        squares += candidate.genes[gene] * candidate.genes[gene];
      }
      mean[gene] = sum / elite;
      spread[gene] = std::sqrt(squares / elite - mean[gene] * mean[gene] + noise);
    }
  }
  return weights_of(mean);
}

}  // namespace topout::tuning
