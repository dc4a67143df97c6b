// Measures move generation and the highest level on one core, in CPU time, and fails if either misses its target.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string_view>

#include <fmt/core.h>

#include "bot/placement_count.hpp"
#include "bot/search.hpp"
#include "bot/solo.hpp"
#include "guarded.hpp"

namespace topout::bench {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

bool report(bool met, std::string_view line) {
  fmt::print("{} {}\n", met ? "ok    " : "MISSED", line);
  std::fflush(stdout);
  return met;
}

bool count_placements(std::string_view queue, std::int64_t expected, int least_millions_a_second = 0) {
  const double start = cpu_seconds();
  const std::int64_t count = testing::PlacementCounter().count(queue);
  const double millions_a_second = static_cast<double>(count) / 1e6 / (cpu_seconds() - start);
  return report(count == expected && millions_a_second >= least_millions_a_second,
                fmt::format("{:7} {:10} placements, {:.0f} M a second", queue, count, millions_a_second));
}

bool measure_attack() {
  constexpr std::uint32_t first_seed = 900'000;  // Kept out of tuning.
  constexpr std::uint32_t games = 10;
  constexpr int pieces = 500;
  double slowest = 0;
  const bot::Chooser timed = [&](const game::Engine& engine) {
    const double start = cpu_seconds();
    const auto move = bot::choose(engine, bot::max_level, 0);
    slowest = std::max(slowest, cpu_seconds() - start);
    return move;
  };

  const double start = cpu_seconds();
  std::int64_t attack = 0;
  for (std::uint32_t seed = first_seed; seed < first_seed + games; ++seed) {
    attack += testing::play_alone({}, seed, pieces, timed).attack;
  }
  const double attack_a_piece = static_cast<double>(attack) / (games * pieces);
  const double mean = (cpu_seconds() - start) / (games * pieces);
  return report(attack_a_piece >= 0.80 && slowest <= 0.100,
                fmt::format("level {}: {:.3f} attack a piece, {:.1f} ms a move, {:.1f} ms at most", bot::max_level,
                            attack_a_piece, 1000 * mean, 1000 * slowest));
}

}  // namespace
}  // namespace topout::bench

int main() {
  return topout::bench::guarded([&] {
    using namespace topout::bench;
    const auto met = {
        count_placements("TTTT", 1'559'914),
        count_placements("IOLJS", 3'497'187),
        count_placements("IOLJSZ", 67'002'200, 60),
        count_placements("IOLJSZT", 2'647'076'135),
        measure_attack(),
    };
    return std::ranges::contains(met, false) ? 1 : 0;
  });
}
