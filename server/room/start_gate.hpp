#pragma once

#include <vector>

#include "room/members.hpp"

namespace topout::room {

// Decides, between matches, when the next one starts. It never needs the host, or everyone.
class StartGate {
 public:
  // Charges the time since the last call to those who keep others waiting, and gives those who have done so too long.
  std::vector<Member*> take_idlers(const Members& members, Time now);

  // Nobody is keeping anyone waiting while the host is still setting the room up.
  static void forgive(const Members& members);

  // Gives the players of a match that starts now, or nobody. Built-in bots play in every match and hurry nobody; they
  // play each other if they have the seats to themselves, and in a demo whenever nobody else is ready.
  std::vector<Member*> review(const Members& members, bool solo, bool is_demo, Time now);

  Time starts_at() const { return std::min(starts_at_, bots_start_at_); }
  Time next_wake() const { return std::min(starts_at(), next_idler_at_); }

 private:
  Time starts_at_ = no_time;
  Time bots_start_at_ = no_time;
  Time next_idler_at_ = no_time;  // Set while somebody is being kept waiting.
  Time charged_until_;
};

}  // namespace topout::room
