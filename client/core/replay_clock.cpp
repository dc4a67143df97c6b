#include "core/replay_clock.hpp"

#include <algorithm>
#include <array>

namespace topout::core {
namespace {

constexpr std::array speed_percents{25, 50, 100, 200, 400, 800};
constexpr Millis longest_gap{250};

}  // namespace

void ReplayClock::advance(Time now) {
  const Millis passed = std::clamp(now - advanced_at_.value_or(now), Millis{}, longest_gap);
  if (running()) {
    position_ += passed.count() * game::ticks_per_second * speed_percent();
    position_ = std::min(position_, length_ * parts_of_a_tick);
  }
  advanced_at_ = running() ? std::optional(now) : std::nullopt;
}

void ReplayClock::obey(ReplayControl control) {
  switch (control) {
    case ReplayControl::play_or_pause:
      paused_ = running();
      if (at_end()) seek(0);
      break;
    case ReplayControl::back:
    case ReplayControl::forward:
      seek(tick() + (control == ReplayControl::back ? -skip_ticks : skip_ticks));
      break;
    case ReplayControl::step_back:
    case ReplayControl::step_forward:
      paused_ = true;
      seek(tick() + (control == ReplayControl::step_back ? -1 : 1));
      break;
    case ReplayControl::slower:
      if (speed_ > 0) --speed_;
      break;
    case ReplayControl::faster:
      if (speed_ + 1 < speed_percents.size()) ++speed_;
      break;
  }
}

void ReplayClock::seek(game::Tick tick) { position_ = std::clamp(tick, 0, length_) * parts_of_a_tick; }

int ReplayClock::speed_percent() const { return speed_percents[speed_]; }

}  // namespace topout::core
