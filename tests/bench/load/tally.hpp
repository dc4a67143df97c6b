#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "bench/load/web_socket.hpp"

namespace topout::bench {

class Delays {
 public:
  void add(Clock::duration delay) { all_.push_back(std::chrono::duration<float, std::milli>(delay).count()); }

  // The delay that this share of them does not exceed.
  float quantile_ms(double share) {
    if (all_.empty()) return 0;
    const auto place = all_.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(all_.size() - 1));
    std::ranges::nth_element(all_, place);
    return *place;
  }

 private:
  std::vector<float> all_;
};

struct SentInput {
  Moment at;
  bool has_action = false;
  bool measured = false;  // It has an action, and was sent while we measured.
  bool visible = true;
  int sightings = 0;
};

// The inputs of each seat of a room, by `seq` less one.
using RoomInputs = std::vector<std::vector<SentInput>>;

enum class Stage : std::uint8_t { joining, warming, settling, measuring, draining };

// What all clients add to. Apart from `stage` and `all_inputs`, it covers the time that is measured.
struct Tally {
  Stage stage = Stage::joining;
  std::int64_t all_inputs = 0;
  std::int64_t served = 0;  // Actions that were answered, whenever they were sent.
  std::int64_t unanswered = 0;
  std::int64_t reads = 0;
  std::int64_t locks = 0;
  std::int64_t clears = 0;
  std::int64_t garbage = 0;
  std::int64_t rounds = 0;
  Delays echoes;
  Delays sightings;

  bool measuring() const { return stage == Stage::measuring; }
};

}  // namespace topout::bench
