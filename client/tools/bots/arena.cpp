#include "tools/bots/arena.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "bot/duel.hpp"
#include "tools/bots/interruption.hpp"

namespace topout::tools {
namespace {

constexpr std::chrono::milliseconds showing_interval{100};

int jobs_for(const ArenaPlan& plan) {
  if (plan.jobs > 0) return plan.jobs;
  const auto is_built_in = [](const Recipe& recipe) { return std::holds_alternative<int>(recipe); };
  return std::ranges::all_of(plan.bots, is_built_in) ? static_cast<int>(std::thread::hardware_concurrency()) : 1;
}

// Each job has a pair of bots, and takes rounds until none is left. The tally is a sum, so their order does not matter.
class Arena {
 public:
  Arena(const ArenaPlan& plan, const Timing& timing, std::stop_source stop)
      : plan_(plan), timing_(timing), stop_(std::move(stop)) {}

  void run_job() {
    try {
      Minds minds;
      for (std::size_t side = 0; side < minds.size(); ++side) {
        minds[side] = make_mind(plan_.bots[side], timing_, stop_.get_token());
        minds[side]->prepare(plan_.rules);
      }
      for (int round = next_round_++; round < plan_.rounds; round = next_round_++) play(round, minds);
    } catch (const Interrupted&) {
      return;
    } catch (...) {
      stop_.request_stop();
      throw;
    }
  }

  Tally tally() const {
    const std::scoped_lock lock(mutex_);
    return tally_;
  }

 private:
  using Minds = std::array<std::unique_ptr<Mind>, 2>;

  void play(int round, const Minds& minds) {
    const game::Seed seed{static_cast<std::uint32_t>(plan_.seed), static_cast<std::uint32_t>(round)};
    const auto seat_of = [round](std::size_t side) { return (side + static_cast<std::size_t>(round)) % 2; };
    std::array<bot::Duelist, 2> duelists;
    std::array<std::int64_t, 2> earlier_slips{};
    for (std::size_t side = 0; side < minds.size(); ++side) {
      Mind& mind = *minds[side];
      // Two bots of one level must not make the same mistakes.
      const std::uint64_t mistakes = std::uint64_t{seed[0]} << 32U | (std::uint64_t{seed[1]} * 2 + side);
      duelists[seat_of(side)] = {pace_for(plan_.bots[side], timing_), [&mind, mistakes](const game::Engine& engine) {
                                   return mind.choose(engine, mistakes);
                                 }};
      earlier_slips[side] = mind.out_of_reach();
    }
    const bot::DuelResult result = bot::duel({.rules = plan_.rules, .seed = seed, .max_pps = plan_.max_pps}, duelists);
    for (const auto& mind : minds) mind->rest();

    const std::scoped_lock lock(mutex_);
    tally_.ticks += result.ticks;
    if (!result.winner) ++tally_.draws;
    if (result.timed_out) ++tally_.timed_out;
    for (std::size_t side = 0; side < minds.size(); ++side) {
      Tally::Side& sum = tally_.sides[side];
      sum.name = minds[side]->name();
      if (result.winner == seat_of(side)) ++sum.wins;
      sum.pieces += result.totals[seat_of(side)].pieces;
      sum.attack += result.totals[seat_of(side)].attack;
      sum.out_of_reach += minds[side]->out_of_reach() - earlier_slips[side];
    }
  }

  const ArenaPlan& plan_;
  const Timing& timing_;
  std::stop_source stop_;
  std::atomic<int> next_round_ = 0;
  mutable std::mutex mutex_;
  Tally tally_;
};

}  // namespace

Tally play_arena(const ArenaPlan& plan, const Timing& timing, std::stop_source stop,
                 const std::function<void(const Tally&)>& show) {
  Arena arena(plan, timing, std::move(stop));
  std::vector<std::future<void>> jobs(static_cast<std::size_t>(std::clamp(jobs_for(plan), 1, plan.rounds)));
  for (std::future<void>& job : jobs) job = std::async(std::launch::async, &Arena::run_job, &arena);
  for (std::future<void>& job : jobs) {
    while (job.wait_for(showing_interval) == std::future_status::timeout) show(arena.tally());
    job.get();
  }
  return arena.tally();
}

}  // namespace topout::tools
