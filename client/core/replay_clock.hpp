#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/time.hpp"
#include "wire/enum_names.hpp"

namespace topout::core {

enum class ReplayControl : std::uint8_t { play_or_pause, back, forward, step_back, step_forward, slower, faster };

// Where a viewer is in a replay, and how fast it is going.
class ReplayClock {
 public:
  static constexpr game::Tick skip_ticks = 5 * game::ticks_per_second;

  explicit ReplayClock(game::Tick length) : length_(length) {}

  // A long gap between calls counts as a short one: nobody was watching.
  void advance(Time now);
  // At the end, play starts again from the beginning. A step pauses.
  void obey(ReplayControl control);
  void seek(game::Tick tick);

  game::Tick tick() const { return static_cast<game::Tick>(position_ / parts_of_a_tick); }
  game::Tick length() const { return length_; }
  bool at_end() const { return tick() == length_; }
  bool running() const { return !paused_ && !at_end(); }
  int speed_percent() const;

 private:
  // A millisecond at any speed is a whole number of these.
  static constexpr std::int64_t parts_of_a_tick = 100'000;
  static constexpr std::size_t normal_speed = 2;

  game::Tick length_;
  std::int64_t position_ = 0;
  std::size_t speed_ = normal_speed;
  bool paused_ = false;
  std::optional<Time> advanced_at_;
};

}  // namespace topout::core

template <>
inline constexpr auto topout::wire::names<topout::core::ReplayControl> =
    spelled("play_or_pause", "back", "forward", "step_back", "step_forward", "slower", "faster");
