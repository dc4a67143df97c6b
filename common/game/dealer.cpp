#include "game/dealer.hpp"

namespace topout::game {

Deal Dealer::at(std::size_t index) {
  while (index >= drawn_.size()) draw_seven();
  return drawn_[index];
}

void Dealer::draw_seven() {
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

}  // namespace topout::game
