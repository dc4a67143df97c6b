#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/round.hpp"
#include "room/member.hpp"

namespace topout::room {

// Rounds among a fixed set of players, until a side has won enough of them. It stays, to be looked at, once over.
class Match {
 public:
  Match(const wire::Settings& settings, std::span<Member* const> players, Ticks longest_round);

  // Counts down to the next round.
  void begin_round(int id, const game::Seed& seed, Time now);
  void advance_to(Time now);

  void apply(const Player& player, const wire::Input& input);
  // Lets the engine trail the clock if its owner predicts.
  void fit_allowance(const Member& owner);
  void set_paused(bool paused, Time now);
  void forfeit(const Player& player);
  // They forfeit, and play no later round.
  void withdraw(Player& player);

  // If the round has been decided, closes it and gives true, once.
  bool conclude();
  // The match stands still between that and this, which makes the result known.
  void announce(Time now);
  void name_replay(std::optional<std::string> id) { result_->replay = std::move(id); }

  wire::Phase phase() const { return phase_; }
  bool paused() const { return paused_at_.has_value(); }
  bool is_live() const { return phase_ == wire::Phase::playing && !paused() && !result_; }
  bool is_last_round() const { return result_ && result_->final; }
  bool over() const { return is_last_round() && phase_ == wire::Phase::waiting; }
  bool ran_out_of_time() const { return round_->clock() >= last_tick_; }
  bool round_is_due(Time now) const { return phase_ == wire::Phase::waiting && now >= next_phase_at_; }
  int round_number() const { return round_number_; }
  int round_id() const { return round_id_; }
  // When the room clock read 0, had it never stopped.
  Time started_at() const { return started_at_; }
  Time next_phase_at() const { return next_phase_at_; }
  Time next_wake() const;

  // These are of the latest round, by slot.
  const game::Round& round() const { return *round_; }
  const std::vector<wire::RosterEntry>& roster() const { return roster_; }
  Member* owner(game::Slot slot) const { return owners_[slot]; }
  // Of those who began it, other than built-in bots.
  const std::vector<std::string>& addresses() const { return addresses_; }
  const std::optional<wire::Result>& result() const { return result_; }

 private:
  bool has_rivals() const;
  bool award_round();

  game::RoundSetup setup_;
  int first_to_;
  game::Tick last_tick_;  // Of any round.
  std::vector<wire::RosterEntry> roster_;
  std::vector<Member*> owners_;      // Null for someone who has left.
  std::vector<game::Slot> staying_;  // Those still here when the last round ended.
  std::vector<game::Slot> leaving_;  // To forfeit together, at the next `conclude`.
  std::vector<std::string> addresses_;
  std::unique_ptr<game::Round> round_;
  std::optional<wire::Result> result_;
  wire::Phase phase_ = wire::Phase::waiting;
  int round_number_ = 0;
  int round_id_ = 0;
  int draws_in_a_row_ = 0;
  Time next_phase_at_ = no_time;
  Time started_at_;
  std::optional<Time> paused_at_;
};

}  // namespace topout::room
