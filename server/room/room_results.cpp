#include <fmt/core.h>

#include "room/results.hpp"
#include "room/room.hpp"

namespace topout::room {

// A result names its replay, so it waits a moment for the store.
void Room::review_round() {
  if (now_ >= result_due_at_) announce_result();
  if (!match_ || !match_->conclude()) return;
  board_feed_.publish_all(*match_, members_, now_);
  if (match_->is_last_round() && !bots_gave_way_) {
    for (Member& member : members_.players()) member.player->ready = false;
  }
  if (!setup_.errands.store || !match_->round().had_actions() || match_->addresses().empty()) return announce_result();
  setup_.errands.store(finished_round(*match_, setup_.name, settings_.listed && !settings_.password));
  result_due_at_ = now_ + wait_for_the_store;
}

void Room::hear(const Receipt& receipt, Time now) {
  catch_up(now);
  if (match_ && match_->round_id() == receipt.round) {
    match_->name_replay(receipt.replay);
    room_feed_.touch();
    if (result_due_at_ != no_time) announce_result();
  }
  if (!receipt.replay) {
    members_.broadcast(
        wire::encode(wire::Notice{"not_stored", fmt::format("The round was not stored, as {}.", receipt.problem)}));
  }
  settle();
}

void Room::announce_result() {
  result_due_at_ = no_time;
  match_->announce(now_);
  if (match_->ran_out_of_time()) {
    members_.broadcast(wire::encode(wire::Notice{
        "time_limit", fmt::format("The round reached this server's limit of {} min.", setup_.limits.round_minutes)}));
  }
  members_.broadcast(wire::encode(*match_->result()));
  publish_room();
}

}  // namespace topout::room
