#pragma once

#include <cstdint>
#include <optional>

#include "bot/driver.hpp"
#include "core/session.hpp"
#include "tools/bots/background.hpp"
#include "tools/bots/mind.hpp"

namespace topout::tools {

// Does in a session what a person would: gets ready for each match, and plays it. The mind thinks on another thread,
// so no call here waits for it. What the mind throws passes out of `advance`.
class Player {
 public:
  Player(core::Session& session, Mind& mind, bot::Pace pace, std::uint64_t seed)
      : session_(session), mind_(mind), driver_(pace), seed_(seed) {}

  // To be called when the session has news or `descriptor()` is readable, and by `next_wake()` at the latest.
  void advance(core::Time now);
  core::Time next_wake() const { return wake_; }
  int descriptor() const { return background_.descriptor(); }

 private:
  void prepare();
  void get_ready(core::Time now);
  void play(const game::Engine& engine, core::Time now);
  void think(const game::Engine& engine, bot::Ticket ticket);

  core::Session& session_;
  Mind& mind_;
  bot::Driver driver_;
  std::uint64_t seed_;
  std::optional<game::Rules> prepared_for_;
  std::optional<bot::Ticket> unasked_;  // The driver's request, while the mind is busy with an older one.
  std::optional<game::Tick> acted_at_;
  core::Time wake_ = core::Time::max();
  core::Time next_ready_;
  Background background_;  // Last, so that its job ends before the rest does.
};

}  // namespace topout::tools
