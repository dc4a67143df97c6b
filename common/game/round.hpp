#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/contender.hpp"
#include "game/dealer.hpp"
#include "game/garbage_router.hpp"
#include "game/ranking.hpp"
#include "game/round_log.hpp"

namespace topout::game {

struct RoundSetup {
  Rules rules;
  std::vector<Entrant> entrants;
  Targeting targeting = Targeting::even;
  int goal_lines = 0;
  Seed seed{};
  int max_pps = 0;

  bool operator==(const RoundSetup&) const = default;
};

// What chance decided in an earlier round, to stand in for its seed.
struct Draws {
  std::span<const Deal> pieces;
  std::span<const std::uint8_t> holes;
  std::span<const std::uint8_t> targets;
};

// When a player says that they acted, on their engine's timeline, and how many pieces they had locked by then.
struct Stamp {
  std::optional<Tick> tick;
  std::optional<int> pieces;
};

// Where every row of attack went: attacked + handicapped = cancelled + risen + discarded + rows still queued.
struct Ledger {
  std::int64_t attacked = 0;
  std::int64_t handicapped = 0;  // Rows that handicaps added, less those that they took away.
  std::int64_t cancelled = 0;    // Both the attacking row and the one that it removed.
  std::int64_t risen = 0;
  std::int64_t discarded = 0;  // There was nobody left to hit, or their queue was full.
};

// One game of every player. Each engine has a timeline of its own, which trails the clock by its allowance at most.
class Round {
 public:
  // Whatever is `given` must outlive the round.
  explicit Round(const RoundSetup& setup, const Draws& given = {});

  // A copy without the log, which only the round that it was taken from can be restored to.
  std::unique_ptr<const Round> snapshot();
  void restore(const Round& snapshot) { *this = snapshot; }

  // Once the round is decided, these do nothing.
  void advance_to(Tick clock);
  // The stamp's tick is kept between the engine's and the clock. Actions for a piece that has locked are dropped.
  void apply(Slot slot, std::span<const Action> actions, Stamp stamp = {});
  // Those who go together are judged together, so that none of them wins by it.
  void forfeit(std::span<const Slot> slots);
  void forfeit(Slot slot) { forfeit({&slot, 1}); }
  void set_allowance(Slot slot, Tick allowance);

  // Advancing to any earlier tick than this changes only counters.
  Tick next_change() const;

  // As it was at the start, but without the seed.
  const RoundSetup& setup() const { return setup_; }
  Tick clock() const { return clock_; }
  std::span<const Contender> contenders() const { return contenders_; }
  const std::optional<Outcome>& outcome() const { return outcome_; }
  bool had_actions() const { return had_actions_; }
  const Ledger& ledger() const { return ledger_; }
  const RoundLog& log() const { return log_; }
  const std::vector<Deal>& pieces() const { return dealer_.drawn(); }

 private:
  // A copy's engines point at the rules of the original.
  Round(const Round&) = default;
  Round& operator=(const Round&) = default;

  void advance_engine(Slot slot, Tick tick);
  void follow_up(Slot slot, const std::optional<Lock>& lock);
  void deal(Contender& contender);
  void attack(Slot from, const Lock& lock);
  int send_garbage(Slot from, Slot to, int rows);
  void retire(Slot slot);
  void retarget(Slot slot);
  void record(Slot slot, decltype(LogEntry::what) what, Tick lag = 0);
  void judge();

  RoundSetup setup_;
  Dealer dealer_;
  GarbageRouter router_;
  std::vector<Contender> contenders_;
  Tick clock_ = 0;
  bool had_actions_ = false;
  std::optional<Tick> tick_to_win_;
  std::optional<Outcome> outcome_;
  Ledger ledger_;
  RoundLog log_;
};

}  // namespace topout::game
