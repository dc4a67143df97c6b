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

std::vector<Member*> StartGate::review(const Members& members, bool solo, bool is_demo, Time now) {
  std::vector<Member*> players;
  int present = 0;  // These two leave built-in bots out.
  int ready = 0;
  bool a_person_waits = false;
  Time next_idler_at = no_time;
  for (Member& member : members.players()) {
    if (member.bot_level) players.push_back(&member);
    if (member.peer == nullptr) continue;  // Nobody waits for someone who is away.
    ++present;
    if (member.player->ready) {
      ++ready;
      a_person_waits |= !member.bot;
      players.push_back(&member);
    } else {
      const Ticks total = member.player->kept_others_waiting;
      next_idler_at = std::min(next_idler_at, now + (total < idle_warning ? idle_warning : idle_limit) - total);
    }
  }
  charged_until_ = now;
  next_idler_at_ = a_person_waits ? next_idler_at : no_time;

  const bool could_play = std::ssize(players) >= (solo ? 1 : 2);
  const bool enough = could_play && ready > 0 && 2 * ready >= present;
  const bool bots_are_free = could_play && ready == 0 && (present == 0 || is_demo);
  starts_at_ = enough ? std::min(starts_at_, now + wait_for_the_rest) : no_time;
  bots_start_at_ = bots_are_free ? std::min(bots_start_at_, now + wait_before_bots_play) : no_time;
  const bool all_are_ready = enough && ready == present;
  if (!all_are_ready && now < starts_at()) return {};
  starts_at_ = bots_start_at_ = next_idler_at_ = no_time;
  return players;
}

}  // namespace topout::room
