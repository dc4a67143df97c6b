#include "game/round.hpp"

#include <algorithm>
#include <utility>

namespace topout::game {
namespace {

// Separate streams keep the pieces the same however the round is played.
constexpr std::uint32_t piece_stream = 0;
constexpr std::uint32_t garbage_stream = 1;

// Enough for a predicting client to play on for a round trip with its previews full.
std::size_t pieces_ahead(const Rules& rules) { return static_cast<std::size_t>(std::max(8, rules.previews + 3)); }

// A side is named by the first slot on it. If everyone is in one team, each plays for themselves.
std::size_t side_of(std::span<const Entrant> entrants, Slot slot) {
  const int team = entrants[slot].team;
  if (team == 0 || std::ranges::count(entrants, team, &Entrant::team) == std::ssize(entrants)) return slot;
  return static_cast<std::size_t>(std::ranges::find(entrants, team, &Entrant::team) - entrants.begin());
}

}  // namespace

Round::Round(const RoundSetup& setup, const Draws& given)
    : setup_(setup),
      dealer_(setup_.rules, Random(setup.seed, piece_stream), given.pieces),
      router_(setup_.rules, setup.targeting, setup.entrants.size(), Random(setup.seed, garbage_stream), given.holes,
              given.targets) {
  setup_.seed = {};
  const Mode mode{.alone = setup.entrants.size() == 1, .goal_lines = setup.goal_lines, .max_pps = setup.max_pps};
  contenders_.reserve(setup.entrants.size());
  for (Slot slot = 0; slot < setup.entrants.size(); ++slot) {
    contenders_.push_back({setup.entrants[slot], Engine(setup_.rules, mode), side_of(setup.entrants, slot)});
    deal(contenders_.back());
  }
  for (Slot slot = 0; slot < contenders_.size(); ++slot) retarget(slot);
}

std::unique_ptr<const Round> Round::snapshot() {
  RoundLog log = std::exchange(log_, {});
  std::unique_ptr<const Round> copy(new Round(*this));
  log_ = std::move(log);
  return copy;
}

Tick Round::next_change() const {
  if (outcome_) return never;
  Tick soonest = never;
  for (const Contender& contender : contenders_) {
    if (!contender.alive()) continue;
    const Tick change = std::min(contender.engine.next_change(), tick_to_win_.value_or(never));
    soonest = std::min(soonest, change + contender.entrant.allowance);
  }
  return std::max(soonest, clock_ + 1);
}

// The clock stops at every change, so that the order of events does not depend on how often it is advanced.
void Round::advance_to(Tick clock) {
  while (clock_ < clock && !outcome_) {
    clock_ = std::min(clock, next_change());
    for (Slot slot = 0; slot < contenders_.size(); ++slot) {
      advance_engine(slot, clock_ - contenders_[slot].entrant.allowance);
    }
    judge();
  }
}

void Round::apply(Slot slot, std::span<const Action> actions, Stamp stamp) {
  if (outcome_) return;
  Contender& contender = contenders_[slot];
  const Tick before = contender.engine.tick();
  advance_engine(slot, std::min(stamp.tick.value_or(clock_), clock_));
  const Tick lag = clock_ - contender.engine.tick();
  const bool same_piece = !stamp.pieces || stamp.pieces == contender.engine.state().totals.pieces;
  if (actions.empty() || !same_piece || !contender.alive()) {
    if (contender.engine.tick() != before) record(slot, CatchUp{}, lag);
    judge();
    return;
  }
  had_actions_ = true;
  // Each is judged alone, so that it does not matter how they were grouped into inputs.
  for (const Action action : actions) {
    record(slot, action, lag);
    follow_up(slot, contender.engine.apply(action));
    judge();
    if (outcome_ || !contender.alive()) return;
  }
}

void Round::forfeit(std::span<const Slot> slots) {
  if (outcome_) return;
  for (const Slot slot : slots) {
    if (!contenders_[slot].alive()) continue;
    record(slot, Forfeit{});
    advance_engine(slot, clock_);
    if (!contenders_[slot].alive()) continue;
    contenders_[slot].engine.forfeit();
    follow_up(slot, std::nullopt);
  }
  judge();
}

void Round::set_allowance(Slot slot, Tick allowance) {
  if (outcome_ || allowance == contenders_[slot].entrant.allowance) return;
  record(slot, NewAllowance{allowance});
  contenders_[slot].entrant.allowance = allowance;
}

void Round::advance_engine(Slot slot, Tick tick) {
  Engine& engine = contenders_[slot].engine;
  while (!engine.over() && engine.tick() < tick) {
    const bool changes = engine.next_change() <= tick;
    const std::optional<Lock> lock = engine.advance_to(tick);
    if (changes) follow_up(slot, lock);
  }
}

// Called after each change to a live engine.
void Round::follow_up(Slot slot, const std::optional<Lock>& lock) {
  Contender& contender = contenders_[slot];
  ++contender.revision;
  deal(contender);
  if (lock) {
    ledger_.attacked += lock->attack;
    ledger_.cancelled += std::int64_t{2} * (lock->attack - lock->sent);
    ledger_.risen += lock->risen;
    if (lock->is_feat()) contender.feat = Feat{*lock, lock->sent > 0 ? contender.target : std::nullopt};
    if (lock->attack > 0) attack(slot, *lock);
  }
  if (!contender.alive()) retire(slot);
}

void Round::deal(Contender& contender) {
  while (contender.engine.state().next.size() < pieces_ahead(setup_.rules)) {
    contender.engine.deal(dealer_.at(contender.dealt++));
  }
}

void Round::attack(Slot from, const Lock& lock) {
  Attack attack{clock_, static_cast<std::uint8_t>(from), lock.attack, lock.sent};
  if (const std::optional<Slot> to = contenders_[from].target; to && lock.sent > 0) {
    attack.to = static_cast<std::uint8_t>(*to);
    attack.queued = send_garbage(from, *to, lock.sent);
  } else {
    ledger_.discarded += lock.sent;
  }
  if (log_.complete()) log_.attacks.push_back(attack);
}

// Gives the number of rows that were queued.
int Round::send_garbage(Slot from, Slot to, int rows) {
  Contender& victim = contenders_[to];
  const int scaled = router_.scale(contenders_, from, to, rows);
  int queued = 0;
  for (const Packet& packet : router_.make_packets(to, scaled, clock_ + setup_.rules.garbage_delay_ticks)) {
    if (log_.complete()) {
      log_.holes.insert(log_.holes.end(), static_cast<std::size_t>(packet.rows),
                        static_cast<std::uint8_t>(packet.hole));
    }
    if (victim.engine.queue_garbage(packet)) queued += packet.rows;
  }
  ledger_.handicapped += scaled - rows;
  ledger_.discarded += scaled - queued;
  if (queued > 0) victim.last_attacker = from;
  ++victim.revision;
  retarget(from);
  if (router_.strikes_back() && victim.last_attacker == from) retarget(to);
  return queued;
}

// The last attacker is credited if garbage had a part in it: some is still on the board.
void Round::retire(Slot slot) {
  Contender& loser = contenders_[slot];
  const EngineState& state = loser.engine.state();
  if (loser.last_attacker && state.end->reason != Ending::forfeit && state.board.has_garbage()) {
    loser.knocked_out_by = loser.last_attacker;
    ++contenders_[*loser.last_attacker].knockouts;
    ++contenders_[*loser.last_attacker].revision;
  }
  loser.target.reset();
  for (Slot other = 0; other < contenders_.size(); ++other) {
    if (contenders_[other].target == slot) retarget(other);
  }
  tick_to_win_ = tick_to_win(contenders_);
}

void Round::retarget(Slot slot) {
  const std::optional<Slot> target = router_.choose_target(contenders_, slot);
  if (target && setup_.targeting == Targeting::random && log_.complete()) {
    log_.targets.push_back(static_cast<std::uint8_t>(*target));
  }
  contenders_[slot].target = target;
  ++contenders_[slot].revision;
}

void Round::record(Slot slot, decltype(LogEntry::what) what, Tick lag) {
  if (log_.complete()) log_.entries.push_back({clock_, lag, static_cast<std::uint8_t>(slot), what});
}

void Round::judge() {
  if (tick_to_win_ || contenders_.size() == 1) outcome_ = decide(contenders_);
}

}  // namespace topout::game
