#include "game/garbage_router.hpp"

#include <algorithm>
#include <utility>

namespace topout::game {
namespace {

int percent_of(int rows, int percent, int& carried_hundredths) {
  const int hundredths = rows * percent + carried_hundredths;
  carried_hundredths = hundredths % 100;
  return hundredths / 100;
}

std::optional<std::uint8_t> take_first(std::span<const std::uint8_t>& given) {
  if (given.empty()) return std::nullopt;
  return std::exchange(given, given.subspan(1)).front();
}

}  // namespace

GarbageRouter::GarbageRouter(const Rules& rules, Targeting targeting, std::size_t contenders, const Random& random,
                             std::span<const std::uint8_t> given_holes, std::span<const std::uint8_t> given_targets)
    : rules_(&rules),
      targeting_(targeting),
      random_(random),
      given_holes_(given_holes),
      given_targets_(given_targets),
      memories_(contenders) {}

std::optional<Slot> GarbageRouter::choose_target(std::span<const Contender> all, Slot from) {
  const Contender& attacker = all[from];
  if (strikes_back() && attacker.last_attacker && all[*attacker.last_attacker].alive()) return attacker.last_attacker;

  std::vector<Slot> opponents;  // In turn, from the one after the present target.
  for (std::size_t step = 1; step <= all.size(); ++step) {
    const Slot slot = (attacker.target.value_or(attacker.side) + step) % all.size();
    if (all[slot].alive() && all[slot].side != attacker.side) opponents.push_back(slot);
  }
  if (opponents.empty()) return std::nullopt;
  if (targeting_ == Targeting::random) return draw_target(opponents);
  // Teammates start at different places in the turn, or a whole team would hit one player.
  const auto teammates_before =
      attacker.target ? 0 : std::ranges::count(all.first(from), attacker.side, &Contender::side);
  return opponents[static_cast<std::size_t>(teammates_before) % opponents.size()];
}

int GarbageRouter::scale(std::span<const Contender> all, Slot from, Slot to, int rows) {
  const int sent = percent_of(rows, all[from].entrant.send_percent, memories_[from].sent_hundredths);
  return percent_of(sent, all[to].entrant.receive_percent, memories_[to].received_hundredths);
}

std::vector<Packet> GarbageRouter::make_packets(Slot to, int rows, Tick due) {
  std::optional<int>& hole = memories_[to].hole;
  std::vector<Packet> packets;
  for (int row = 0; row < rows; ++row) {
    hole = draw_hole(hole, row == 0 ? rules_->hole_change_percent : rules_->row_hole_change_percent);
    if (packets.empty() || packets.back().hole != *hole) packets.push_back({0, *hole, due});
    ++packets.back().rows;
  }
  return packets;
}

Slot GarbageRouter::draw_target(std::span<const Slot> opponents) {
  const std::optional<Slot> given = take_first(given_targets_);
  if (given && std::ranges::contains(opponents, *given)) return *given;
  return opponents[random_.below(opponents.size())];
}

int GarbageRouter::draw_hole(std::optional<int> last, int change_percent) {
  const std::optional<int> given = take_first(given_holes_);
  if (given && *given < rules_->width && (!last || change_percent > 0)) return *given;
  return !last || random_.chance(change_percent) ? random_.below(rules_->width) : *last;
}

}  // namespace topout::game
