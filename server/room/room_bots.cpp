#include <algorithm>

#include <fmt/core.h>

#include "room/room.hpp"

namespace topout::room {

void Room::hear(const BotAnswer& answer, Time now) {
  catch_up(now);
  bots_.take(answer);
  settle();
}

// Seats the bots that the settings name, and no others. They stay only as long as someone is here for them.
void Room::review_bots() {
  if (settings_.bots.empty() && bots_.count() == 0) return;
  const bool has_company = setup_.is_demo || members_.any_of([](const Member& each) { return each.keeps_bots; });
  std::vector<int> missing = has_company ? settings_.bots : std::vector<int>{};
  for (Member* seated : bots_.members()) {
    if (const auto level = std::ranges::find(missing, *seated->bot_level); level != missing.end()) {
      missing.erase(level);
    } else {
      remove(*seated);
    }
  }
  for (const int level : missing) {
    Member& member = members_.add(nullptr, fmt::format("Level {} bot", level));
    member.bot = true;
    member.bot_level = level;
    seat(member);
    member.has_had_a_say = false;
    bots_.add(member);
    room_feed_.touch();
  }
  clear_the_way();
  review_round();
}

// Nobody who is ready should have to wait for bots to finish playing each other.
void Room::clear_the_way() {
  if (!match_under_way() || bots_.count() == 0) return;
  bool someone_waits = false;
  for (const Member& member : members_.players()) {
    if (member.bot_level) continue;
    if (member.player->slot) return;
    someone_waits |= member.player->ready;
  }
  if (!someone_waits) return;
  bots_gave_way_ = true;
  withdraw_bots();
}

void Room::withdraw_bots() {
  for (Member* member : bots_.members()) {
    if (member->player->slot) match_->withdraw(*member->player);
  }
}

}  // namespace topout::room
