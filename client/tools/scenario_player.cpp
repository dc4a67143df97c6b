#include "tools/scenario_player.hpp"

#include <span>

#include <fmt/core.h>

#include "files/scenario.hpp"

namespace topout::tools {
namespace {

class ScenarioPlayer {
 public:
  explicit ScenarioPlayer(const files::Scenario& scenario)
      : engine_(scenario.rules, {}, {scenario.board}), queue_(scenario.queue) {
    follow_up(std::nullopt);
  }

  // Each gives false if the step cannot be played.
  bool operator()(game::Action action) {
    follow_up(engine_.apply(action));
    return true;
  }

  bool operator()(files::Wait wait) {
    const game::Tick until = engine_.tick() + wait.ticks;
    while (engine_.tick() < until && !engine_.over()) follow_up(engine_.advance_to(until));
    return true;
  }

  bool operator()(files::QueueGarbage garbage) {
    const game::Tick due = engine_.tick() + engine_.rules().garbage_delay_ticks;
    return engine_.queue_garbage({garbage.rows, garbage.hole, due}) || engine_.over();
  }

  std::string outcome() const { return files::encode_outcome(engine_, locks_); }

 private:
  void follow_up(const std::optional<game::Lock>& lock) {
    if (lock) locks_.push_back(*lock);
    for (; !queue_.empty() && !engine_.state().next.full(); queue_ = queue_.subspan(1)) engine_.deal(queue_.front());
  }

  game::Engine engine_;
  std::span<const game::Deal> queue_;
  std::vector<game::Lock> locks_;
};

}  // namespace

wire::Checked<std::string> play_scenario(std::string_view line) {
  const wire::Checked<files::Scenario> scenario = files::decode_scenario(line);
  if (!scenario) return std::unexpected(scenario.error());
  ScenarioPlayer player(*scenario);
  for (const files::Step& step : scenario->play) {
    if (std::visit(player, step)) continue;
    return std::unexpected(wire::Mistake{"play", fmt::format("queues more than {} packets of garbage at once",
                                                             decltype(game::EngineState::garbage)::capacity)});
  }
  return player.outcome();
}

}  // namespace topout::tools
