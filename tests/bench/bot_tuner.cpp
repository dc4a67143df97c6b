// Tries to improve on one set of weights, and prints a new common/bot/weights.cpp. Progress goes to standard error.

#include <cstdio>
#include <span>
#include <string_view>

#include <fmt/format.h>

#include "bot/search.hpp"
#include "bot/solo.hpp"
#include "evolution.hpp"
#include "fitting.hpp"
#include "guarded.hpp"
#include "series.hpp"

namespace topout::tuning {
namespace {

// The settings to try. These are the last that won.
Drill attacking_drill() {
  return {.skill = {.plies = 6, .width = 12},
          .garbage_percent = 80,
          .patience_percent = 88,
          .cost_of_losing = 20,
          .cost_of_height = 25,
          .generations = 8,
          .groups = 2500};
}

bot::Chooser chooser(const bot::Weights& weights, bot::Skill skill) {
  return [&weights, skill](const game::Engine& engine) { return bot::choose(engine, skill, weights, 0); };
}

int attack_in_100_pieces(const bot::Weights& weights) {
  constexpr std::uint32_t games = 8;
  constexpr int pieces = 500;
  std::int64_t attack = 0;
  for (std::uint32_t seed = 0; seed < games; ++seed)
    attack += testing::play_alone({}, seed, pieces, chooser(weights, {.plies = 6, .width = 30})).attack;
  return static_cast<int>(100 * attack / games / pieces);
}

// Attack alone does not say who wins, so new weights must beat the old in a match.
bool beats(const bot::Weights& challenger, const bot::Weights& champion, bot::Skill skill, std::string_view name) {
  const auto entry = [skill](const bot::Weights& weights) {
    return [&weights, skill](std::uint32_t /*seed*/) {
      return bot::Duelist{bot::pace_of(bot::max_level), chooser(weights, skill)};
    };
  };
  const Score score = play_series(entry(challenger), entry(champion), 100, 1000);
  fmt::print(stderr, "{}: the new weights won {} rounds and lost {}\n", name, score.wins, score.losses);
  return score.wins > score.losses;
}

bot::Weights tune_attacking() {
  const bot::Weights fitted = fit(attacking_drill(), bot::attacking_weights);
  const int attack = attack_in_100_pieces(fitted);
  fmt::print(stderr, "attacking: {} rows in 100 pieces, alone\n", attack);
  const bool better = attack >= 80 && beats(fitted, bot::attacking_weights, {.plies = 6, .width = 6}, "attacking");
  return better ? fitted : bot::attacking_weights;
}

bot::Weights tune_steady() {
  const bot::Weights fitted = evolve_survivor();
  return beats(fitted, bot::steady_weights, {.holds = false}, "steady") ? fitted : bot::steady_weights;
}

void print_weights(std::string_view name, std::span<const std::int16_t> weights) {
  fmt::print("const Weights {} = {{\n", name);
  for (const bot::TermShape& term : bot::term_shapes) {
    fmt::print("  // {}\n", term.name);
    const auto columns = static_cast<std::size_t>(term.columns);
    for (int row = 0; row < term.rows; ++row) {
      fmt::print("  {:4},\n", fmt::join(weights.first(columns), ", "));
      weights = weights.subspan(columns);
    }
  }
  fmt::print("}};\n\n");
}

}  // namespace
}  // namespace topout::tuning

int main(int argc, char** argv) {
  return topout::bench::guarded([&] {
    using namespace topout;
    const std::string_view set = argc == 2 ? argv[1] : "";
    if (set != "attacking" && set != "steady") {
      fmt::print(stderr, "Usage: bot_tuner attacking|steady\n");
      return 2;
    }
    fmt::print("// Printed by tests/bench/bot_tuner.cpp.\n\n#include \"bot/terms.hpp\"\n\n");
    fmt::print("namespace topout::bot {{\n\n// clang-format off\n");
    tuning::print_weights("attacking_weights", set == "attacking" ? tuning::tune_attacking() : bot::attacking_weights);
    tuning::print_weights("steady_weights", set == "steady" ? tuning::tune_steady() : bot::steady_weights);
    fmt::print("// clang-format on\n\n}}  // namespace topout::bot\n");
    return 0;
  });
}
