#pragma once

#include <span>
#include <vector>

#include "game/random.hpp"
#include "game/rules.hpp"

namespace topout::game {

// The one sequence of pieces that every player of a round is dealt.
class Dealer {
 public:
  // Deals the `given` pieces, seven at a time, where the rules could have drawn them.
  Dealer(const Rules& rules, const Random& random, std::span<const Deal> given = {})
      : dealing_(rules.dealing), random_orientation_(rules.random_orientation), random_(random), given_(given) {}

  Deal at(std::size_t index);
  const std::vector<Deal>& drawn() const { return drawn_; }

 private:
  void draw_seven();
  bool could_draw(std::span<const Deal> seven) const;

  Dealing dealing_;
  bool random_orientation_;
  Random random_;
  std::span<const Deal> given_;
  std::vector<Deal> drawn_;
};

}  // namespace topout::game
