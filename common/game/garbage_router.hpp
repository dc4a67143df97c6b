#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/contender.hpp"
#include "game/random.hpp"

namespace topout::game {

// Decides whom an attack hits, with how many rows, and where their holes are.
class GarbageRouter {
 public:
  // Uses the given holes, one a row, and targets in turn, where the rules could have drawn them.
  GarbageRouter(const Rules& rules, Targeting targeting, std::size_t contenders, const Random& random,
                std::span<const std::uint8_t> given_holes, std::span<const std::uint8_t> given_targets);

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

  Slot draw_target(std::span<const Slot> opponents);
  int draw_hole(std::optional<int> last, int change_percent);

  const Rules* rules_;
  Targeting targeting_;
  Random random_;
  std::span<const std::uint8_t> given_holes_;
  std::span<const std::uint8_t> given_targets_;
  std::vector<Memory> memories_;
};

}  // namespace topout::game
