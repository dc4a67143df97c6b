#pragma once

#include <vector>

#include "game/random.hpp"
#include "game/rules.hpp"

namespace topout::game {

// The one sequence of pieces that every player of a round is dealt.
class Dealer {
 public:
  Dealer(const Rules& rules, const Random& random)
      : dealing_(rules.dealing), random_orientation_(rules.random_orientation), random_(random) {}

  Deal at(std::size_t index);
  const std::vector<Deal>& drawn() const { return drawn_; }

 private:
  void draw_seven();

  Dealing dealing_;
  bool random_orientation_;
  Random random_;
  std::vector<Deal> drawn_;
};

}  // namespace topout::game
