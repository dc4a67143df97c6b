#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/contender.hpp"
#include "game/random.hpp"

namespace topout::game {

// Decides whom an attack hits, with how many rows, and where their holes are.
class GarbageRouter {
 public:
  GarbageRouter(const Rules& rules, Targeting targeting, std::size_t contenders, const Random& random);

  // Whom `from` attacks next: after an attack, or when the target has gone.
  std::optional<Slot> choose_target(std::span<const Contender> all, Slot from);
  bool strikes_back() const { return targeting_ == Targeting::attackers; }

  // Applies both handicaps. Fractions of a row are carried, so that small attacks add up.
  int scale(std::span<const Contender> all, Slot from, Slot to, int rows);

  std::vector<Packet> make_packets(Slot to, int rows, Tick due);

 private:
  struct Memory {
    int sent_hundredths = 0;
    int received_hundredths = 0;
    std::optional<int> hole;
  };

  const Rules* rules_;
  Targeting targeting_;
  Random random_;
  std::vector<Memory> memories_;
};

}  // namespace topout::game
