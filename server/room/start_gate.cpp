#include "room/start_gate.hpp"

#include "room/limits.hpp"

namespace topout::room {

std::vector<Member*> StartGate::take_idlers(const Members& members, Time now) {
  const Ticks waited = now - std::exchange(charged_until_, now);
  std::vector<Member*> idlers;
  if (next_idler_at_ == no_time) return idlers;
  for (Member& member : members.players()) {
    if (member.player->ready || member.peer == nullptr) continue;
    Ticks& total = member.player->kept_others_waiting;
    if (total < idle_warning && total + waited >= idle_warning) {
      member.tell(wire::Notice{"idle_soon", "Others are waiting. Get ready within 30 s, or you will be watching."});
    }
    total += waited;
    if (total >= idle_limit) idlers.push_back(&member);
  }
  return idlers;
}

void StartGate::forgive(const Members& members) {
  for (Member& member : members.players()) member.player->kept_others_waiting = {};
}

std::vector<Member*> StartGate::review(const Members& members, bool solo, Time now) {
  std::vector<Member*> ready;
  int present = 0;
  Time next_idler_at = no_time;
  for (Member& member : members.players()) {
    if (member.peer == nullptr) continue;  // Nobody waits for someone who is away.
    ++present;
    if (member.player->ready) {
      ready.push_back(&member);
    } else {
      const Ticks total = member.player->kept_others_waiting;
      next_idler_at = std::min(next_idler_at, now + (total < idle_warning ? idle_warning : idle_limit) - total);
    }
  }
  charged_until_ = now;
  next_idler_at_ = ready.empty() ? no_time : next_idler_at;

  const bool enough = std::ssize(ready) >= (solo ? 1 : 2) && 2 * std::ssize(ready) >= present;
  starts_at_ = enough ? std::min(starts_at_, now + wait_for_the_rest) : no_time;
  if (!enough || (std::ssize(ready) < present && now < starts_at_)) return {};
  starts_at_ = next_idler_at_ = no_time;
  return ready;
}

}  // namespace topout::room
