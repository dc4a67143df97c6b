// Improves on the present weights, and prints a new common/bot/weights.cpp. Progress goes to standard error.

#include <array>
#include <cstdio>
#include <span>
#include <string_view>

#include <fmt/format.h>

#include "bot/search.hpp"
#include "bot/solo.hpp"
#include "fitting.hpp"
#include "series.hpp"

namespace topout::tuning {
namespace {

// What a fit is told to care about.
struct Temper {
  int garbage_percent;
  int patience_percent;
  int cost_of_losing;
  int cost_of_height;
};

constexpr Temper steady_temper{5, 95, 5, 15};
constexpr auto attacking_tempers = std::to_array<Temper>({{60, 90, 20, 12}});

bot::Weights fit_with(Temper temper, Drill drill, const bot::Weights& start) {
  drill.garbage_percent = temper.garbage_percent;
  drill.patience_percent = temper.patience_percent;
  drill.cost_of_losing = temper.cost_of_losing;
  drill.cost_of_height = temper.cost_of_height;
  return fit(drill, start);
}

bot::Chooser chooser(const bot::Weights& weights, int width) {
  return [&weights, width](const game::Engine& engine) { return bot::choose(engine, {6, width}, weights, 0); };
}

int attack_in_100_pieces(const bot::Weights& weights) {
  constexpr std::uint32_t games = 8;
  constexpr int pieces = 500;
  std::int64_t attack = 0;
  for (std::uint32_t seed = 0; seed < games; ++seed)
    attack += testing::play_alone({}, seed, pieces, chooser(weights, 30)).attack;
  return static_cast<int>(100 * attack / games / pieces);
}

// Attack alone does not say who wins, so a challenger must beat the champion. It must not stop attacking to do so.
bot::Weights tune_attacking() {
  constexpr int rounds = 200;
  constexpr int least_attack = 80;
  const auto entry = [](const bot::Weights& weights) {
    return
        [&weights](std::uint32_t /*seed*/) { return bot::Duelist{bot::pace_of(bot::max_level), chooser(weights, 6)}; };
  };
  bot::Weights champion = bot::attacking_weights;
  for (std::uint32_t bout = 1; const Temper temper : attacking_tempers) {
    const bot::Weights challenger =
        fit_with(temper, {.skill = {6, 12}, .generations = 8, .groups = 3000, .seed = bout}, champion);
    const int wins = wins_of(entry(challenger), entry(champion), rounds, 1000 * bout);
    const int attack = attack_in_100_pieces(challenger);
    fmt::print(stderr, "challenger {}: {} wins in {} rounds, {} attack in 100 pieces\n", bout++, wins, rounds, attack);
    if (2 * wins > rounds && attack >= least_attack) champion = challenger;
  }
  return champion;
}

bot::Weights tune_steady() {
  return fit_with(steady_temper, {.skill = {.holds = false}, .generations = 40, .groups = 20'000}, bot::steady_weights);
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

int main() {
  using namespace topout::tuning;
  fmt::print("// Printed by tests/bench/bot_tuner.cpp.\n\n#include \"bot/terms.hpp\"\n\n");
  fmt::print("namespace topout::bot {{\n\n// clang-format off\n");
  print_weights("attacking_weights", tune_attacking());
  print_weights("steady_weights", tune_steady());
  fmt::print("// clang-format on\n\n}}  // namespace topout::bot\n");
}
