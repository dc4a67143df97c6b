#include "tools/bots/mind.hpp"

#include <utility>

#include <fmt/core.h>

#include "bot/search.hpp"
#include "tools/bots/interruption.hpp"
#include "tools/bots/outside_mind.hpp"

namespace topout::tools {
namespace {

class BuiltInMind : public Mind {
 public:
  BuiltInMind(int level, std::stop_token stop) : level_(level), stop_(std::move(stop)) {}

  std::string name() const override { return fmt::format("Level {} bot", level_); }

  std::optional<bot::Move> choose(const game::Engine& engine, std::uint64_t seed) override {
    if (stop_.stop_requested()) throw Interrupted{};
    return bot::choose(engine, level_, seed);
  }

 private:
  int level_;
  std::stop_token stop_;
};

}  // namespace

std::unique_ptr<Mind> make_mind(const Recipe& recipe, const Timing& timing, const std::stop_token& stop) {
  if (const int* level = std::get_if<int>(&recipe)) return std::make_unique<BuiltInMind>(*level, stop);
  return std::make_unique<OutsideMind>(std::get<tbp::Program>(recipe), timing, stop);
}

bot::Pace pace_for(const Recipe& recipe, const Timing& timing) {
  if (timing.pps) return {(game::ticks_per_second + *timing.pps - 1) / *timing.pps};
  const int* level = std::get_if<int>(&recipe);
  return bot::pace_of(level ? *level : bot::max_level);
}

}  // namespace topout::tools
