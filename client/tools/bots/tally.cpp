#include "tools/bots/tally.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include <fmt/core.h>

#include "game/types.hpp"
#include "wire/text.hpp"

namespace topout::tools {
namespace {

constexpr std::array side_letters = {'A', 'B'};

double ratio(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

std::string table_of(const Tally& tally) {
  const int name_width = std::max(wire::display_width(tally.sides[0].name), wire::display_width(tally.sides[1].name));
  const auto row = [&](char letter, const std::string& name, const auto&... figures) {
    const std::string padding(static_cast<std::size_t>(name_width - wire::display_width(name)), ' ');
    return fmt::format("{}  {}{}  {:>5}  {:>14}  {:>15}\n", letter, name, padding, figures...);
  };
  std::string table = row(' ', "", "WINS", "ATTACK A PIECE", "PIECES A SECOND");
  for (std::size_t index = 0; index < tally.sides.size(); ++index) {
    const Tally::Side& side = tally.sides[index];
    table += row(side_letters[index], side.name, side.wins, fmt::format("{:.2f}", ratio(side.attack, side.pieces)),
                 fmt::format("{:.2f}", ratio(side.pieces * game::ticks_per_second, tally.ticks)));
  }
  return table;
}

std::string_view verdict_on(const WinRate& rate) {
  if (rate.low > 0.5) return "A is stronger.";
  return rate.high < 0.5 ? "B is stronger." : "That is too close to call.";
}

}  // namespace

WinRate win_rate(const Tally& tally) {
  constexpr double z = 1.959964;  // 95% of a normal distribution lies within this many deviations.
  const double rounds = tally.rounds();
  const double rate = (tally.sides[0].wins + tally.draws / 2.0) / rounds;
  const double weight = z * z / rounds;
  const double middle = (rate + weight / 2) / (1 + weight);
  const double reach = std::sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight);
  return {rate, std::max(middle - reach, 0.0), std::min(middle + reach, 1.0)};
}

std::string report_of(const Tally& tally) {
  const WinRate rate = win_rate(tally);
  std::string report = table_of(tally);
  report += fmt::format("\n{}, {}. A's win rate is {:.1f}% (95% confidence interval: {:.1f}% to {:.1f}%).\n{}\n",
                        wire::counted(tally.rounds(), "round"), wire::counted(tally.draws, "draw"), 100 * rate.rate,
                        100 * rate.low, 100 * rate.high, verdict_on(rate));
  if (tally.timed_out > 0) {
    report += fmt::format("{} reached the time limit with both bots alive.\n", wire::counted(tally.timed_out, "draw"));
  }
  for (std::size_t index = 0; index < tally.sides.size(); ++index) {
    if (const Tally::Side& side = tally.sides[index]; side.out_of_reach > 0) {
      report += fmt::format("{} asked for a place out of reach for {} of {}, and got the nearest.\n",
                            side_letters[index], side.out_of_reach, wire::counted(side.pieces, "piece"));
    }
  }
  return report;
}

std::string progress_of(const Tally& tally, int rounds, int width) {
  constexpr int bar_width = 30;
  const auto done = static_cast<std::size_t>(bar_width * tally.rounds() / rounds);
  return fmt::format("[{:.<{}}] {}/{}  A {} - {} B", std::string(done, '#'), bar_width, tally.rounds(), rounds,
                     tally.sides[0].wins, tally.sides[1].wins)
      .substr(0, static_cast<std::size_t>(width));
}

}  // namespace topout::tools
