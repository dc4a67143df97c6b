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
  cut_bots_short();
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

// Strong bots can last for many minutes, so when the people are out the round goes to the bot that has attacked most.
void Room::cut_bots_short() {
  if (!match_ || !match_->is_live() || match_->addresses().empty()) return;
  const game::Round& round = match_->round();
  const game::Contender* leader = nullptr;
  for (game::Slot slot = 0; slot < round.contenders().size(); ++slot) {
    const game::Contender& each = round.contenders()[slot];
    const game::EngineState& state = each.engine.state();
    if (const Member* owner = match_->owner(slot); owner == nullptr || !owner->bot_level) {
      if (!state.end || Ticks(round.clock() - state.end->tick) < bots_play_on) return;
    } else if (each.alive() && (leader == nullptr || state.totals.attack > leader->engine.state().totals.attack)) {
      leader = &each;
    }
  }
  if (leader == nullptr) return;
  members_.broadcast(
      wire::encode(wire::Notice{"bots_stopped", "Only bots were left, so the one with the most attack wins."}));
  for (const Member* member : bots_.members()) {
    const Player& player = *member->player;
    if (player.slot && round.contenders()[*player.slot].side != leader->side) match_->forfeit(player);
  }
}

void Room::withdraw_bots() {
  for (Member* member : bots_.members()) {
    if (member->player->slot) match_->withdraw(*member->player);
  }
}

}  // namespace topout::room
