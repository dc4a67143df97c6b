#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace topout::tools {

// What the rounds of an arena add up to.
struct Tally {
  struct Side {
    std::string name;
    int wins = 0;
    std::int64_t pieces = 0;
    std::int64_t attack = 0;
    std::int64_t out_of_reach = 0;
    bool operator==(const Side&) const = default;
  };

  std::array<Side, 2> sides;
  int draws = 0;
  std::int64_t ticks = 0;
  int timed_out = 0;  // Of the draws.

  int rounds() const { return sides[0].wins + sides[1].wins + draws; }
  bool operator==(const Tally&) const = default;
};

struct WinRate {
  double rate = 0;
  double low = 0;
  double high = 0;
};

// Of the first side, with a draw as half a win, and Wilson's 95% interval. It needs a round.
WinRate win_rate(const Tally& tally);

// A table and a verdict. It needs a round.
std::string report_of(const Tally& tally);

// One line of that many cells at most.
std::string progress_of(const Tally& tally, int rounds, int width);

}  // namespace topout::tools
