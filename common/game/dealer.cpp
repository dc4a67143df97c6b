#include "game/dealer.hpp"

#include <algorithm>

namespace topout::game {

Deal Dealer::at(std::size_t index) {
  while (index >= drawn_.size()) draw_seven();
  return drawn_[index];
}

void Dealer::draw_seven() {
  if (given_.size() >= drawn_.size() + kind_count) {
    if (const auto seven = given_.subspan(drawn_.size(), kind_count); could_draw(seven)) {
      drawn_.append_range(seven);
      return;
    }
  }
  PerKind<Kind> kinds = {Kind::I, Kind::O, Kind::T, Kind::J, Kind::L, Kind::S, Kind::Z};
  if (dealing_ == Dealing::bag) {
    random_.shuffle(kinds);
  } else {
    for (Kind& kind : kinds) kind = static_cast<Kind>(random_.below(kind_count));
  }
  for (const Kind kind : kinds) {
    drawn_.push_back({kind, random_orientation_ ? random_.below<std::uint8_t>(4) : std::uint8_t{0}});
  }
}

bool Dealer::could_draw(std::span<const Deal> seven) const {
  return std::ranges::all_of(seven, [&](const Deal& deal) {
    return (random_orientation_ || deal.orientation == 0) &&
           (dealing_ != Dealing::bag || std::ranges::count(seven, deal.kind, &Deal::kind) == 1);
  });
}

}  // namespace topout::game
