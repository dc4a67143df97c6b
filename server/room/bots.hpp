#pragma once

#include <cstdint>
#include <vector>

#include "room/errands.hpp"
#include "room/match.hpp"

namespace topout::room {

// A room's built-in bots: members with no connection, whose moves are chosen elsewhere and played out here.
class Bots {
 public:
  void add(Member& member);
  void forget(const Member& member);
  std::vector<Member*> members() const;
  int count() const { return static_cast<int>(all_.size()); }

  void begin_round(std::uint64_t seed);
  void take(const BotAnswer& answer);
  // Makes the moves that are due, as any player's input, and asks for the next.
  void play(Match& match, const Errands& errands);
  Time next_wake(const Match& match) const;

 private:
  struct Bot {
    Member* member;
    std::uint64_t id;
    bot::Driver driver;
    game::Tick wake = 0;
  };

  std::vector<Bot> all_;
  std::uint64_t added_ = 0;
  std::uint64_t seed_ = 0;
};

}  // namespace topout::room
