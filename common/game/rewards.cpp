#include "game/rewards.hpp"

#include <algorithm>

namespace topout::game {
namespace {

template <std::size_t Size>
int entry(const std::array<int, Size>& table, int index) {
  return table[std::min(static_cast<std::size_t>(index), Size - 1)];
}

bool is_spin_or_quad(const Lock& lock) { return lock.lines == 4 || lock.spin != Spin::none; }

int base_score(const Rules& rules, const Lock& lock) {
  if (lock.spin == Spin::full) return entry(rules.spin_score, lock.lines);
  if (lock.spin == Spin::mini && lock.lines < std::ssize(rules.mini_score)) return entry(rules.mini_score, lock.lines);
  return lock.lines == 0 ? 0 : entry(rules.clear_score, lock.lines - 1);
}

}  // namespace

void Streaks::count(const Rules& rules, Lock& lock) {
  if (lock.lines == 0) {
    clears = 0;
    return;
  }
  lock.combo = clears++;
  if (is_spin_or_quad(lock) || (lock.all_clear && rules.all_clear_is_difficult)) {
    lock.chain = difficult_clears++;
  } else {
    lock.broken_chain = std::max(difficult_clears - 1, 0);
    difficult_clears = 0;
  }
}

int attack_of(const Rules& rules, const Lock& lock) {
  if (lock.lines == 0) return 0;
  std::int64_t attack =
      lock.spin == Spin::full ? entry(rules.spin_attack, lock.lines - 1) : entry(rules.clear_attack, lock.lines - 1);
  if (lock.chain > 0) attack += rules.chain_attack;
  attack += attack * rules.combo_percent * lock.combo / 100;
  attack = std::max<std::int64_t>(attack, value_at(rules.combo_minimum, lock.combo));
  attack += value_at(rules.combo_attack, lock.combo);
  if (lock.cleared_garbage && is_spin_or_quad(lock)) attack += rules.garbage_clear_attack;
  if (lock.all_clear) attack += rules.all_clear_attack;
  if (rules.chain_break_from > 0 && lock.broken_chain >= rules.chain_break_from) attack += lock.broken_chain;
  return static_cast<int>(std::min<std::int64_t>(attack, max_attack));
}

std::int64_t score_of(const Rules& rules, const Lock& lock, int level) {
  std::int64_t score = base_score(rules, lock);
  if (lock.chain > 0) score = score * rules.chain_score_percent / 100;
  score += std::int64_t{rules.combo_score} * lock.combo;
  if (lock.all_clear) score += entry(rules.all_clear_score, lock.lines - 1);
  return rules.score_by_level ? score * level : score;
}

}  // namespace topout::game
