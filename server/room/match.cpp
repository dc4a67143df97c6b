#include "room/match.hpp"

#include <algorithm>
#include <numeric>

#include "room/limits.hpp"
#include "wire/round_view.hpp"

namespace topout::room {
namespace {

template <class T>
void keep_only(std::vector<T>& items, std::span<const game::Slot> slots) {
  std::vector<T> kept;
  kept.reserve(slots.size());
  for (const game::Slot slot : slots) kept.push_back(items[slot]);
  items = std::move(kept);
}

}  // namespace

Match::Match(const wire::Settings& settings, std::span<Member* const> players, Ticks longest_round)
    : setup_{.rules = settings.rules,
             .targeting = settings.targeting,
             .goal_lines = settings.goal_lines(),
             .max_pps = settings.max_pps},
      first_to_(settings.first_to),
      last_tick_(static_cast<game::Tick>(longest_round.count())),
      owners_(players.begin(), players.end()) {
  for (const Member* member : players) {
    staying_.push_back(roster_.size());
    roster_.push_back({member->player->seat, member->name, member->player->entrant.team, member->bot});
    setup_.entrants.push_back(member->player->entrant);
  }
}

// Whoever left during the intermission forfeits this round, so that the match still ends with a result.
void Match::begin_round(int id, const game::Seed& seed, Time now) {
  keep_only(roster_, staying_);
  keep_only(owners_, staying_);
  keep_only(setup_.entrants, staying_);
  setup_.seed = seed;
  round_ = std::make_unique<game::Round>(setup_);
  addresses_.clear();
  for (game::Slot slot = 0; slot < owners_.size(); ++slot) {
    if (owners_[slot]) {
      owners_[slot]->player->slot = slot;
      fit_allowance(*owners_[slot]);
      if (!owners_[slot]->bot_level) addresses_.push_back(owners_[slot]->address);
    } else {
      leaving_.push_back(slot);
    }
  }
  result_.reset();
  ++round_number_;
  round_id_ = id;
  phase_ = wire::Phase::countdown;
  started_at_ = next_phase_at_ = now + countdown;
}

void Match::advance_to(Time now) {
  if (phase_ == wire::Phase::countdown && now >= next_phase_at_) {
    phase_ = wire::Phase::playing;
    next_phase_at_ = no_time;
  }
  if (!is_live()) return;
  started_at_ += std::max(now - next_wake() - longest_catch_up, Ticks{0});
  round_->advance_to(std::min(static_cast<game::Tick>((now - started_at_).count()), last_tick_));
  if (!ran_out_of_time()) return;
  std::vector<game::Slot> everyone(roster_.size());
  std::ranges::iota(everyone, game::Slot{0});
  // Engines that trail catch up first, so that whoever has outlasted the rest wins.
  for (const game::Slot slot : everyone) round_->apply(slot, {});
  round_->forfeit(everyone);  // So the ending is in the round's log, like any other.
}

void Match::apply(const Player& player, const wire::Input& input) {
  if (!is_live() || input.round.value_or(round_id_) != round_id_) return;
  round_->apply(*player.slot, input.actions, {input.tick, input.piece});
}

void Match::fit_allowance(const Member& owner) {
  round_->set_allowance(*owner.player->slot, owner.predicts ? lag_allowance : 0);
}

void Match::set_paused(bool paused, Time now) {
  if (paused_at_) started_at_ += now - *paused_at_;
  paused_at_ = paused ? std::optional(now) : std::nullopt;
}

void Match::forfeit(const Player& player) { round_->forfeit(*player.slot); }

void Match::withdraw(Player& player) {
  if (!result_) leaving_.push_back(*player.slot);
  owners_[*std::exchange(player.slot, std::nullopt)] = nullptr;
}

bool Match::conclude() {
  if (!leaving_.empty()) round_->forfeit(std::exchange(leaving_, {}));
  if (result_ || !round_->outcome()) return false;
  staying_.clear();
  for (game::Slot slot = 0; slot < owners_.size(); ++slot) {
    if (owners_[slot]) staying_.push_back(slot);
  }
  const bool won = award_round();
  const bool final = won || !has_rivals() || !round_->had_actions() || draws_in_a_row_ >= draws_that_end_a_match;
  result_ = wire::result_of(*round_, roster_, final);
  return true;
}

void Match::announce(Time now) {
  phase_ = wire::Phase::waiting;
  paused_at_.reset();
  next_phase_at_ = result_->final ? no_time : now + intermission;
}

// Gives true if that wins the match.
bool Match::award_round() {
  const std::vector<game::Slot>& winners = round_->outcome()->winners;
  draws_in_a_row_ = winners.empty() ? draws_in_a_row_ + 1 : 0;
  bool won = false;
  for (const game::Slot slot : winners) {
    if (owners_[slot]) won |= ++owners_[slot]->player->wins >= first_to_;
  }
  return won;
}

bool Match::has_rivals() const {
  const auto side = [&](game::Slot slot) { return round_->contenders()[slot].side; };
  return std::ranges::adjacent_find(staying_, std::not_equal_to{}, side) != staying_.end();
}

Time Match::next_wake() const {
  return is_live() ? started_at_ + Ticks(std::min(round_->next_change(), last_tick_)) : next_phase_at_;
}

}  // namespace topout::room
